import type { Steps } from '../../engine/steps.js';
import { roundsOf, seedIndexOf } from '../schedule.js';
import type { TournamentSetup } from '../setup.dto.js';
import { contestOf, hasOutputShare, type TournamentState } from '../tournament.js';
import { type Estimate, estimateOutputShare, estimateShare, round, rounded } from './intervals.js';
import { differenceTails, estimateMean, estimateScore } from './mean-intervals.js';
import { estimateRatings, type RatedGame } from './ratings.js';
import { type Finished, POINTS, type ScoredGame, scoreGames } from './scoring.js';
import type { Comparison, Standings, TournamentStanding } from './standings.dto.js';
import { Tally, tallyGames } from './tally.js';

/** With fewer seeds, a kind of game that comes once in ten is often not seen at all. */
const ENOUGH_SEEDS = 20;
const FEW_SEEDS = `Some intervals rest on fewer than ${ENOUGH_SEEDS} seeds. They may be too narrow for a bot that now and then scores more than twice as much as usual.`;

interface Competitor {
  /** The entry's id, or the built-in opponent's name. */
  id: string;
  name: string;
  builtIn: boolean;
  isOpponent?: boolean;
  tally: Tally;
}

/** The order of `matches` does not matter. It yields between its steps, so a caller can pause. */
export function* computeStandings(
  tournament: TournamentState,
  matches: Finished[],
): Steps<Standings> {
  const { setup, entries } = tournament;
  const isRoundRobin = setup.format === 'round-robin';
  const everybody = [
    ...entries.map(({ id, name, isOpponent }) => ({
      id,
      name,
      isOpponent,
      builtIn: false,
      tally: new Tally(),
    })),
    ...setup.opponents.map((name) => ({
      id: name,
      name,
      isOpponent: true,
      builtIn: true,
      tally: new Tally(),
    })),
  ];
  const listed = everybody.filter(({ isOpponent }) => isRoundRobin || !isOpponent);
  const games = yield* scoreGames(tournament, matches);
  yield* tallyGames(setup, games, listed);
  const ratings = isRoundRobin ? yield* rate(setup, games, listed) : [];

  const rows: (Competitor & { standing: TournamentStanding })[] = [];
  for (const [index, one] of listed.entries()) {
    yield;
    const opponents = everybody.filter((other) =>
      one.builtIn ? !other.builtIn : other !== one && (isRoundRobin || other.isOpponent),
    );
    rows.push({ ...one, standing: standingOf(tournament, one, opponents, ratings[index]) });
  }
  rows.sort((a, b) => byMerit(a.standing, b.standing));
  for (const row of rows) {
    row.standing.rank = 1 + rows.findIndex((other) => byMerit(other.standing, row.standing) === 0);
  }

  const comparisons = yield* compare(
    setup,
    rows.filter(({ builtIn }) => !builtIn),
  );
  const caveat =
    contestOf(setup).rankedBy === 'score' && listed.some(hasFewSeeds) ? FEW_SEEDS : undefined;
  return { items: rows.map(({ standing }) => standing), comparisons, caveat };
}

/** With no game that counts, a rating is only the mean, and must not rank above one that was earned. */
const isUnrated = ({ rating, wins, draws, losses }: TournamentStanding): boolean =>
  rating !== undefined && wins + draws + losses === 0;

/** Puts the better one first: by rating or else by score, and then by share of output. */
const byMerit = (a: TournamentStanding, b: TournamentStanding): number =>
  Number(isUnrated(a)) - Number(isUnrated(b)) ||
  (b.rating ?? b.score) - (a.rating ?? a.score) ||
  (b.outputShare ?? 0) - (a.outputShare ?? 0);

/** With under two seeds there is no interval to warn of. */
const hasFewSeeds = ({ tally: { bySeed, counts } }: Competitor): boolean =>
  counts.played > 0 && bySeed.size >= 2 && bySeed.size < ENOUGH_SEEDS;

/** Games that were never played say nothing about a bot, so they alone give no interval. */
const boundedIfPlayed = (estimate: Estimate, ...tallies: Tally[]): Estimate =>
  tallies.every(({ counts }) => counts.played > 0)
    ? estimate
    : { ...estimate, low: null, high: null };

/** Sets each entrant against the next in rank. */
function* compare(setup: TournamentSetup, ranked: Competitor[]): Steps<Comparison[]> {
  const comparisons: Comparison[] = [];
  for (const [index, { id, tally }] of ranked.entries()) {
    const next = ranked[index + 1];
    if (!next) break;
    yield;
    const tails = differenceTails(setup, [tally.meanScore, next.tally.meanScore]);
    const difference = estimateMean(tally.differencesFrom(next.tally), tails);
    const { value, low, high } = rounded(boundedIfPlayed(difference, tally, next.tally));
    comparisons.push({ entryId: id, otherEntryId: next.id, difference: value, low, high });
  }
  return comparisons;
}

function rate(setup: TournamentSetup, games: ScoredGame[], listed: Competitor[]) {
  const indexes = new Map(listed.map(({ id }, index) => [id, index]));
  const rated: RatedGame[] = [];
  for (const { entryId, opponent, round, outcome } of games) {
    const [first, second] = [indexes.get(entryId), indexes.get(opponent)];
    // A game that both lost says nothing about which of the two is stronger.
    if (outcome === null || outcome === 'both-lost') continue;
    if (first === undefined || second === undefined) continue;
    rated.push({ first, second, points: POINTS[outcome], seedIndex: seedIndexOf(setup, round) });
  }
  return estimateRatings(listed.length, rated);
}

function standingOf(
  tournament: TournamentState,
  { id, name, builtIn, tally }: Competitor,
  opponents: Competitor[],
  rating?: Estimate,
): TournamentStanding {
  const { setup } = tournament;
  const seeds = [...tally.bySeed.values()];
  const { rankedBy } = contestOf(setup);
  const shown = (estimate: Estimate, digits?: number) =>
    rounded(boundedIfPlayed(estimate, tally), digits);
  const score = shown(
    rankedBy === 'wins' ? estimateShare(seeds) : estimateScore(seeds, rankedBy === 'share'),
  );
  const elo = rating && shown(rating, 2);
  const output =
    hasOutputShare(tournament) && shown(estimateOutputShare([...tally.outputBySeed.values()]));
  const opponentScore = tally.meanOpponentScore;
  const { played, ...outcomes } = tally.counts;
  return {
    rank: 0,
    entryId: builtIn ? null : id,
    name,
    builtIn,
    played,
    remaining: opponents.length * roundsOf(setup) - tally.settled,
    ...outcomes,
    score: score.value,
    scoreLow: score.low,
    scoreHigh: score.high,
    ...(opponentScore !== undefined && { opponentScore: round(opponentScore) }),
    ...(elo && { rating: elo.value, ratingLow: elo.low, ratingHigh: elo.high }),
    ...(output && {
      outputShare: output.value,
      outputShareLow: output.low,
      outputShareHigh: output.high,
    }),
    meanTurnMs: tally.meanTurnMs && round(tally.meanTurnMs, 1),
    against: opponents.map((other) => {
      const { sum = 0, games = 0, played = 0 } = tally.byOpponent.get(other.id) ?? {};
      const entryId = other.builtIn ? null : other.id;
      const score = games && round(sum / games);
      return { entryId, name: other.name, played, counted: games, score };
    }),
  };
}
