import type { TournamentSetup } from '../setup.dto.js';
import type { Comparison, TournamentStanding, Standings } from './standings.dto.js';
import { roundsOf, seedIndexOf } from '../schedule.js';
import { OPPOSITE, type Tournament } from '../../server/tournaments/tournament.js';
import { estimateMean, estimateShare, estimateShareDifference } from './intervals.js';
import type { Estimate } from './intervals.js';
import { estimateRatings, type RatedGame } from './ratings.js';
import { scoreGames, type Finished, type ScoredGame } from './scoring.js';
import { Tally } from './tally.js';

const POINTS = { win: 1, draw: 0.5, loss: 0 };

/** With fewer seeds, a kind of game that comes once in ten is often not seen at all. */
const ENOUGH_MAZE_SEEDS = 20;
const FEW_SEEDS = `Some intervals rest on fewer than ${ENOUGH_MAZE_SEEDS} seeds. They are too narrow for a bot that now and then scores far more or less than usual.`;

interface Competitor {
  /** The entry's id, or the built-in opponent's name. */
  id: string;
  name: string;
  builtIn: boolean;
  tally: Tally;
}

type Field = Pick<Tournament, 'setup' | 'entries' | 'phase'>;

/** The order of `matches` does not matter. It yields between its steps, so a caller can pause. */
export function* computeStandings(field: Field, matches: Finished[]): Generator<void, Standings> {
  const { setup, entries } = field;
  const isRoundRobin = setup.format === 'round-robin';
  const everybody = [
    ...entries.map(({ id, name }) => ({ id, name, builtIn: false, tally: new Tally() })),
    ...setup.opponents.map((name) => ({ id: name, name, builtIn: true, tally: new Tally() })),
  ];
  const listed = everybody.filter(({ builtIn }) => isRoundRobin || !builtIn);
  const games = yield* scoreGames(field, matches);
  yield* tallyGames(setup, games, listed);
  const ratings = isRoundRobin ? yield* rate(setup, games, listed) : [];

  const rows: (Competitor & { standing: TournamentStanding })[] = [];
  for (const [index, one] of listed.entries()) {
    yield;
    const opponents = everybody.filter((other) =>
      one.builtIn ? !other.builtIn : other !== one && (isRoundRobin || other.builtIn),
    );
    rows.push({ ...one, standing: standingOf(field, one, opponents, ratings[index]) });
  }
  const merit = ({ standing }: (typeof rows)[number]) => standing.rating ?? standing.score;
  rows.sort((a, b) => merit(b) - merit(a));
  for (const row of rows) {
    row.standing.rank = 1 + rows.findIndex((other) => merit(other) === merit(row));
  }

  const comparisons = yield* compare(
    setup,
    rows.filter(({ builtIn }) => !builtIn),
  );
  const caveat = setup.game === 'maze' && listed.some(hasFewSeeds) ? FEW_SEEDS : undefined;
  return { items: rows.map(({ standing }) => standing), comparisons, caveat };
}

/** With under two seeds there is no interval to warn of. */
const hasFewSeeds = ({ tally: { bySeed } }: Competitor): boolean =>
  bySeed.size >= 2 && bySeed.size < ENOUGH_MAZE_SEEDS;

/** Sets each entrant against the next in rank. */
function* compare({ game }: TournamentSetup, ranked: Competitor[]): Generator<void, Comparison[]> {
  const estimate = game === 'maze' ? estimateMean : estimateShareDifference;
  const comparisons: Comparison[] = [];
  for (const [index, { id, tally }] of ranked.entries()) {
    const next = ranked[index + 1];
    if (!next) break;
    yield;
    const { value, low, high } = rounded(estimate(tally.differencesFrom(next.tally)));
    comparisons.push({ entryId: id, otherEntryId: next.id, difference: value, low, high });
  }
  return comparisons;
}

function* tallyGames(setup: TournamentSetup, games: ScoredGame[], listed: Competitor[]) {
  const tallies = new Map(listed.map(({ id, tally }) => [id, tally]));
  for (const [index, game] of games.entries()) {
    if (index % 500 === 0) yield;
    const { entryId, opponent, outcome, isForfeit, match } = game;
    const seedIndex = seedIndexOf(setup, game.round);
    const mapKey = setup.format === 'gauntlet' ? `${seedIndex} ${opponent}` : String(seedIndex);
    const isPlayed = match !== undefined;
    const points = outcome ? POINTS[outcome] : 0;
    tallies.get(entryId)?.add({
      opponent,
      seedIndex,
      mapKey,
      isPlayed,
      isForfeit,
      outcome,
      score: setup.game === 'maze' ? (match?.score ?? 0) : points,
      ms: match?.entryMs ?? 0,
      turns: match?.entryTurns ?? 0,
    });
    tallies.get(opponent)?.add({
      opponent: entryId,
      seedIndex,
      mapKey,
      isPlayed,
      isForfeit,
      outcome: outcome && OPPOSITE[outcome],
      score: 1 - points,
      ms: match?.opponentMs ?? 0,
      turns: match?.opponentTurns ?? 0,
    });
  }
}

function rate(setup: TournamentSetup, games: ScoredGame[], listed: Competitor[]) {
  const indexes = new Map(listed.map(({ id }, index) => [id, index]));
  const rated: RatedGame[] = [];
  for (const { entryId, opponent, round, outcome } of games) {
    const [first, second] = [indexes.get(entryId), indexes.get(opponent)];
    if (outcome === null || first === undefined || second === undefined) continue;
    rated.push({ first, second, points: POINTS[outcome], seedIndex: seedIndexOf(setup, round) });
  }
  return estimateRatings(listed.length, rated);
}

function standingOf(
  { setup, phase }: Field,
  { id, name, builtIn, tally }: Competitor,
  opponents: Competitor[],
  rating?: Estimate,
): TournamentStanding {
  const seeds = [...tally.bySeed.values()];
  const score = rounded(setup.game === 'maze' ? estimateMean(seeds, true) : estimateShare(seeds));
  const elo = rating && rounded(rating, 2);
  const { played, ...outcomes } = tally.counts;
  return {
    rank: 0,
    entryId: builtIn ? null : id,
    name,
    builtIn,
    played,
    remaining: phase === 'finished' ? 0 : opponents.length * roundsOf(setup) - played,
    ...outcomes,
    score: score.value,
    scoreLow: score.low,
    scoreHigh: score.high,
    ...(elo && { rating: elo.value, ratingLow: elo.low, ratingHigh: elo.high }),
    meanTurnMs: tally.meanTurnMs && round(tally.meanTurnMs, 1),
    against: opponents.map((other) => {
      const { sum = 0, games = 0, played = 0 } = tally.byOpponent.get(other.id) ?? {};
      return { name: other.name, played, score: games && round(sum / games) };
    }),
  };
}

const round = (value: number, digits = 6) => Math.round(value * 10 ** digits) / 10 ** digits;

/** Rounding also makes equal results tie, whatever the arithmetic's last digits are. */
const rounded = ({ value, low, high }: Estimate, digits?: number): Estimate => ({
  value: round(value, digits),
  low: low && round(low, digits),
  high: high && round(high, digits),
});
