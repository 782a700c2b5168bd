import { ghostStrategies, Maze, Round } from './index.js';
import type { GhostStrategyName, MazeSetup, Move } from './index.js';
import type { Caller } from '../../server/runtime/caller.js';
import { giveWay, runSteps } from '../../server/runtime/scheduler.js';
import type { Seat } from '../../server/saves/game.js';
import type { Draft } from '../../server/saves/store/draft.js';
import type { MazeTypes } from './types.js';
import { isOutOfMoves } from '../../server/maze-games/move-clock.js';

/** The start of a game, with the turns that ghosts take before the player's first. */
export async function newWorld(
  start: MazeSetup,
  strategy: GhostStrategyName,
  caller: Caller,
): Promise<MazeTypes['world']> {
  const round = new Round(new Maze(start));
  const { ghosts } = await runSteps(round.playGhosts(ghostStrategies[strategy]), caller);
  return { ...start, opening: ghosts };
}

/** Plays and journals moves until one is blocked, a life is lost or the screen ends. */
export async function playMoves(
  draft: Draft<MazeTypes>,
  seat: Seat<'player'>,
  moves: Move[],
  frames: boolean,
): Promise<Round[]> {
  const strategy = ghostStrategies[draft.record.setup.ghostStrategy];
  const rounds: Round[] = [];
  for (const move of moves) {
    if (rounds.length > 0) await giveWay(draft.caller);
    draft.refuseIfFull(seat);
    const round = new Round(draft.state, frames).play(move);
    rounds.push(await runSteps(round.playGhosts(strategy), draft.caller));
    if (round.isBlocked) break;
    draft.played(seat, { type: 'move', move, ghosts: round.ghosts }, round.events);
    if (round.resetsPositions || isOutOfMoves(draft)) break;
  }
  return rounds;
}
