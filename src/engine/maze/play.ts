import type { Match } from '../match.js';
import { InvalidInput } from '../refusal.js';
import { runToEnd, type Steps } from '../steps.js';
import { replayTurns } from './commands.js';
import type { MazeAction } from './dto/moves.dto.js';
import { type GhostStrategyName, ghostStrategies } from './ghosts/strategies.js';
import type { Direction, Move } from './moves.js';
import { type PlayerStrategyName, playerStrategies } from './players/strategies.js';
import { Round } from './round.js';
import { BOT, ghostsToMove, type Side, sideOnTurn } from './seats.js';
import type { MazeTypes, TurnsCommand } from './types.js';

type MazeMatch = Match<MazeTypes>;

export function movesOf({ move, moves }: MazeAction): Move[] {
  if (move && !moves) return [move];
  if (moves && !move) return moves;
  throw new InvalidInput({ pointer: '/move', detail: 'give either move or moves' });
}

/** Plays a side's action without a pause, for a caller that reads its turns and no reports. */
export function playAtOnce(match: MazeMatch, side: Side, action: MazeAction): Round['turns'] {
  const rounds = runToEnd(playAction(match, side, action));
  match.dropReports();
  // `flatMap` would take a tenth of a move's time.
  return rounds.length === 1 ? rounds[0]!.turns : rounds.flatMap(({ turns }) => turns);
}

/** Plays a side's action, and the built-in replies until the match waits for somebody. */
export function* playAction(
  match: MazeMatch,
  side: Side,
  action: MazeAction,
  frames = false,
): Steps<Round[]> {
  refuseUnlessSeated(match, side);
  match.refuseUnlessOnTurn(side);
  const rounds =
    side === 'player'
      ? yield* playMoves(match, movesOf(action), frames)
      : [playGhosts(match, directionsOf(action), frames)];
  return match.seats.length === 1 ? rounds : rounds.concat(yield* playBuiltInSeats(match, frames));
}

export function refuseUnlessSeated({ seats }: MazeMatch, side: Side): void {
  if (seats.some((seat) => seat.side === side)) return;
  const detail = `the ghosts of this game are built in; to play them, use the ghostStrategy ${BOT}`;
  throw new InvalidInput({ pointer: '/ghosts', detail });
}

/** Does what `Match.playOn` does, and gives the rounds for a response. */
export function* playBuiltInSeats(match: MazeMatch, frames = false): Steps<Round[]> {
  const rounds: Round[] = [];
  while (!match.result && match.waitingFor.length === 0) {
    const { level } = match.seat(sideOnTurn(match.state));
    rounds.push(...(yield* playBuiltIn(match, level!, frames)));
  }
  return rounds;
}

/** Plays the turn of the seat that is to move, as the built-in strategy of this name would. */
export function* playBuiltIn(match: MazeMatch, name: string, frames = false): Steps<Round[]> {
  const { state } = match;
  yield;
  // A fork from a game's end begins at the limit.
  endAtLimit(match);
  if (match.result) return [];
  if (sideOnTurn(state) === 'player') {
    const move = playerStrategies[name as PlayerStrategyName].choose(state);
    return yield* playMoves(match, [move], frames);
  }
  const strategy = ghostStrategies[name as GhostStrategyName];
  const { ghosts } = yield* new Round(state.clone()).playGhosts(strategy);
  // After a catch there may be no choice for the later ghosts, whose directions are dropped anyway.
  const directions = ghostsToMove(state).map((_, index) => ghosts[index] ?? 'up');
  return [playGhosts(match, directions, frames)];
}

/** Plays moves until one is blocked, a life is lost, the screen or the game ends, or the ghosts' seat is to move. */
function* playMoves(match: MazeMatch, moves: Move[], frames: boolean): Steps<Round[]> {
  const { ghostStrategy } = match.start.setup;
  const rounds: Round[] = [];
  for (const move of moves) {
    if (rounds.length > 0) yield;
    match.refuseIfFull('player');
    const round = new Round(match.state, frames).play(move);
    if (ghostStrategy !== BOT) yield* round.playGhosts(ghostStrategies[ghostStrategy]);
    rounds.push(round);
    if (round.isBlocked) break;
    record(match, 'player', { type: 'move', move, ghosts: round.ghosts }, round);
    if (round.resetsPositions || match.result || sideOnTurn(match.state) === 'ghosts') break;
  }
  return rounds;
}

function directionsOf({ ghosts }: MazeAction): Direction[] {
  if (ghosts) return ghosts;
  const detail = 'you play the ghosts, so give ghosts: a direction for each of toMove';
  throw new InvalidInput({ pointer: '/ghosts', detail });
}

function playGhosts(match: MazeMatch, ghosts: Direction[], frames: boolean): Round {
  match.refuseIfFull('ghosts');
  const command = { type: 'ghosts' as const, ghosts };
  const round = replayTurns(match.state, command, frames);
  record(match, 'ghosts', command, round);
  return round;
}

/** Records a round that has been played, credits its catch to the ghosts' bot, and applies the limit on moves. */
function record(match: MazeMatch, side: Side, command: TurnsCommand, { events }: Round): void {
  const { state, clockState } = match;
  match.record(side, command, events);
  const hasBot = state.setup.ghostsHaveSeat && !match.seat('ghosts').gaveUp;
  if (hasBot && events.some(({ type }) => type === 'life.lost')) {
    (clockState.catches ??= []).push(match.at);
  }
  endAtLimit(match);
}

/** The ghosts may still reply to the last move. */
function endAtLimit(match: MazeMatch): void {
  const { maxMoves = Infinity } = match.clockState;
  const isDue = match.at >= maxMoves && sideOnTurn(match.state) === 'player';
  if (isDue && !match.result) match.end({ reason: 'max-moves' });
}
