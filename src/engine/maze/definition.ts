import type { GameDefinition, GameResult } from '../definition.js';
import { applyCommand } from './commands.js';
import { GHOSTS_CONTEST, PLAYER_CONTEST } from './contest.js';
import { MazeAction } from './dto/moves.dto.js';
import { MAZE_SAVE } from './dto/save.dto.js';
import { positionFromView } from './from-view.js';
import { Maze } from './maze.js';
import { playAction, playBuiltIn } from './play.js';
import { reportsOf } from './reports.js';
import { Round } from './round.js';
import { sideOnTurn, SIDES, sidesOf, SUBSTITUTE } from './seats.js';
import { newMazeFromSettings, saveFaults } from './setup.js';
import type { MazeSnapshot } from './snapshot.js';
import type { MazeTypes } from './types.js';
import { summariseMaze, viewMaze } from './view.js';

export const MAZE: GameDefinition<MazeTypes> = {
  name: 'maze',
  collection: 'maze-games',
  // Version 2 plays as version 1 does, but its seed may be a key.
  rulesVersion: 2,
  sides: SIDES,
  ownerPlaysAll: true,
  substitutes: { ghosts: SUBSTITUTE },
  inputs: { action: MazeAction, ...MAZE_SAVE },
  resignation: { type: 'resign' },
  contests: [PLAYER_CONTEST, GHOSTS_CONTEST],

  create: newMazeFromSettings,
  fromView: (view, guesses) => positionFromView(MAZE.rulesVersion, view, guesses),
  sidesOf,
  opponentOf: ({ playerStrategy }) => playerStrategy,
  newClock: ({ maxMoves }) => (maxMoves ? { maxMoves } : {}),
  faultsOf: saveFaults,

  begin({ world }) {
    const maze = new Maze(world);
    const events = maze.openingEvents;
    return {
      state: maze,
      events: [...events, ...new Round(maze).replayGhosts(world.opening).events],
    };
  },
  apply: applyCommand,
  momentOf: (maze) => maze.moveCount,
  turnOf: (maze) => maze.turnCount,
  resultOf,
  snapshot: (maze) => maze.snapshot(),
  restore: ({ world }, snapshot) => Maze.restore(world, snapshot as MazeSnapshot),
  clone: (maze) => maze.clone(),

  onTurn: ({ state }) => [sideOnTurn(state)],
  *act(match, side, action) {
    const rounds = yield* playAction(match, side, action);
    if (!rounds.at(-1)?.isBlocked) return [];
    const detail = 'the move is into a wall, so it is still your turn';
    return [{ code: 'blocked', detail, index: action.moves && rounds.length - 1 }];
  },
  *playBuiltIn(match, { side, level }) {
    if (side === sideOnTurn(match.state)) yield* playBuiltIn(match, level);
  },

  view: ({ state, start }, side) => viewMaze(state, start.setup, side),
  viewClock: ({ dueAt }, downtime) => ({
    forfeitAt: dueAt === null ? undefined : new Date(dueAt + downtime).toISOString(),
  }),
  summarise: ({ state, start }) => summariseMaze(state, start.setup),
  reportsOf,
  estimateBytes({ start: { world }, state }) {
    const cells = (rows: readonly string[]) => rows.length * (rows[0]?.length ?? 0);
    const board = world.screens.reduce((sum, rows) => sum + cells(rows) + 32 * rows.length, 0);
    return 2500 + board + 11 * cells(state.rows);
  },
};

/** Ghosts that have a seat do not win by waiting for the game to be cut short. */
function resultOf({ endReason, score, setup }: Maze): GameResult | undefined {
  if (!endReason) return undefined;
  const isDrawn = setup.ghostsHaveSeat && (endReason === 'max-moves' || endReason === 'stopped');
  const winner = endReason === 'cleared' ? 'player' : isDrawn ? 'draw' : 'ghosts';
  return { winner, endReason, score };
}
