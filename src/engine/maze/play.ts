import type { Match } from '../match.js';
import { InvalidInput } from '../refusal.js';
import { runToEnd, type Steps } from '../steps.js';
import type { MovesRequest } from './dto/moves.dto.js';
import { ghostStrategies } from './ghosts/strategies.js';
import type { Move } from './moves.js';
import { Round } from './round.js';
import type { MazeTypes } from './types.js';

export function movesOf({ move, moves }: MovesRequest): Move[] {
  if (move && !moves) return [move];
  if (moves && !move) return moves;
  throw new InvalidInput({ pointer: '/move', detail: 'give either move or moves' });
}

/** Plays one move without a pause, for a caller that reads its turns and no reports. */
export function playMove(match: Match<MazeTypes>, request: MovesRequest): Round['turns'] {
  const [round] = runToEnd(playMoves(match, movesOf(request)));
  match.dropReports();
  return round!.turns;
}

/** Plays and records moves until one is blocked, a life is lost, or the screen or the game ends. */
export function* playMoves(match: Match<MazeTypes>, moves: Move[], frames = false): Steps<Round[]> {
  const strategy = ghostStrategies[match.start.setup.ghostStrategy];
  const { maxMoves = Infinity } = match.clockState;
  const rounds: Round[] = [];
  for (const move of moves) {
    if (rounds.length > 0) yield;
    match.refuseIfFull('player');
    const round = yield* new Round(match.state, frames).play(move).playGhosts(strategy);
    rounds.push(round);
    if (round.isBlocked) break;
    match.record('player', { type: 'move', move, ghosts: round.ghosts }, round.events);
    if (match.at >= maxMoves && !match.result) match.end({ reason: 'max-moves' });
    if (round.resetsPositions || match.result) break;
  }
  return rounds;
}
