import type { Pairing } from '../engine/contest.js';
import { type GameResult, type GameTypes, seatedSides } from '../engine/definition.js';
import { isForfeit } from '../engine/early-end.js';
import { gameNamed } from '../engine/games.js';
import type { Match, MatchPlan } from '../engine/match.js';
import { planMatch } from '../engine/new-match.js';
import type { Steps } from '../engine/steps.js';
import { newTimers, timersOf } from '../engine/turn-timers.js';
import { sidesOf } from './schedule.js';
import { contestOf, type FixtureResult, type TournamentRules } from './tournament.js';

// How a fixture of the schedule becomes a match, and the match a result.

/** Sets up the match of one round, with the entry's side and a timer for each seat. */
export function* planFixture(
  { setup, rulesVersion }: TournamentRules,
  round: number,
  pairing: Pairing,
): Steps<MatchPlan<GameTypes>> {
  const game = gameNamed(setup.game);
  const [side] = sidesOf(setup, round);
  const { clockState, ...made } = yield* contestOf(setup).plan(setup, pairing);
  const start = { ...made, side, rulesVersion };
  const plan = planMatch(game, start, { level: pairing.opponent, seed: pairing.playSeed });
  const timers = newTimers(seatedSides(game, made.setup), setup);
  return { ...plan, clockState: { ...plan.clockState, ...clockState, timers } };
}

/** A seat that gave up has forfeited, whatever its substitute made of the game. */
function resultWithForfeits({ result, seats }: Match): GameResult | undefined {
  const endReason = seats.find(({ gaveUp }) => gaveUp)?.gaveUp;
  if (!endReason) return result;
  const other = seats.find(({ gaveUp }) => !gaveUp);
  return {
    winner: other && !isForfeit(result?.endReason ?? null) ? other.side : 'draw',
    endReason,
  };
}

/** @param side the entry's side in a match that has ended */
export function resultFor(match: Match, side: string): FixtureResult {
  const [first, second] = match.game.contests;
  const { winner, endReason = null } = resultWithForfeits(match) ?? {};
  const { [side]: own, ...others } = timersOf(match)?.totals ?? {};
  const [other] = Object.values(others);
  const output = first.outputShare?.of(match.state, side);
  const withoutWinner = isForfeit(endReason) ? 'both-lost' : 'draw';
  return {
    outcome: winner === 'draw' ? withoutWinner : winner === side ? 'win' : 'loss',
    score: match.result?.score ?? null,
    secondScore: second?.scoreOf?.(match) ?? null,
    endReason,
    playedPart: output?.playedPart ?? 0,
    playedShare: output?.playedShare ?? 0,
    entryMs: Math.round(own?.ms ?? 0),
    entryTurns: own?.turns ?? 0,
    opponentMs: Math.round(other?.ms ?? 0),
    opponentTurns: other?.turns ?? 0,
  };
}
