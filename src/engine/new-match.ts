import { type GameDefinition, type GameTypes, seatedSides, type Start } from './definition.js';
import { Match, type MatchPlan } from './match.js';
import { faultAt, InvalidInput } from './refusal.js';
import { type MatchSeat, newSeats } from './seats.js';
import { runToEnd } from './steps.js';

/** Seats a player at `start.side`. The other seats go to `opponent`, by default the setup's. */
export function planMatch<T extends GameTypes>(
  game: GameDefinition<T>,
  start: Start<T>,
  opponent: Pick<MatchSeat, 'level' | 'seed'> = { level: game.opponentOf?.(start.setup) },
): MatchPlan<T> {
  const sides = seatedSides(game, start.setup);
  const { setup, side = sides[0]! } = start;
  const seats = newSeats(sides, side, opponent);
  return { ...start, side, seats, clockState: game.newClock?.(setup) ?? {} };
}

/** Begins a game from a user's settings, and plays until it waits for somebody. */
export function createMatch<T extends GameTypes>(
  game: GameDefinition<T>,
  settings: unknown,
): Match<T> {
  const start = { rulesVersion: game.rulesVersion, ...runToEnd(game.create(settings)) };
  const match = Match.begin(game, planMatch(game, start));
  runToEnd(match.playOn());
  return match;
}

/** Makes a game to search in from what a side sees. What a view hides is taken from `guesses`. */
export function matchFromView<T extends GameTypes>(
  game: GameDefinition<T>,
  view: unknown,
  guesses: unknown,
): Match<T> {
  if (!game.fromView)
    throw new InvalidInput(faultAt('/view', `must be left out for a ${game.name}`));
  const { start, state } = game.fromView(view, guesses);
  const match = new Match(game, {
    ...planMatch(game, start),
    start: { ...start, isFromView: true },
    state,
  });
  runToEnd(match.playOn());
  return match;
}
