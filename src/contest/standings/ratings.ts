import type { Steps } from '../../engine/steps.js';
import { type Estimate, sum, tQuantile } from './intervals.js';

/** A game between the competitors at two indexes. */
export interface RatedGame {
  first: number;
  second: number;
  /** What the first scored: 1, a half or 0. */
  points: number;
  seedIndex: number;
}

const MEAN_RATING = 1500;
const ELO_PER_LOGIT = 400 / Math.LN10;
/** Each competitor is given this many drawn games, spread over the others, so that a sweep is finite. */
const PRIOR_GAMES = 1;
/** The degrees of freedom that those games add. It was chosen by simulation. */
const PRIOR_DEGREES = 3;
const MAX_STEPS = 50;

type Matrix = Float64Array[];

const zeros = (rows: number, columns: number): Matrix =>
  Array.from({ length: rows }, () => new Float64Array(columns));
const dot = (a: Float64Array, b: Float64Array) => {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i]! * b[i]!;
  return total;
};
const chance = (lead: number) => 1 / (1 + Math.exp(-lead));

/**
 * Fits Bradley–Terry strengths to all games at once by Newton's method, and gives them on the Elo
 * scale. It yields between its steps, so that a caller can pause.
 */
export function* estimateRatings(size: number, games: RatedGame[]): Steps<Estimate[]> {
  const prior = PRIOR_GAMES / Math.max(1, size - 1);
  const played = zeros(size, size).map((row) => row.fill(prior));
  const won = zeros(size, size).map((row) => row.fill(prior / 2));
  for (const { first, second, points } of games) {
    played[first]![second]!++;
    played[second]![first]!++;
    won[first]![second]! += points;
    won[second]![first]! += 1 - points;
  }

  let strengths = new Float64Array(size);
  let covariance: Matrix = [];
  for (let step = 0; step < MAX_STEPS; step++) {
    const { gradient, information } = derivatives(strengths, played, won);
    covariance = yield* invertCentred(information);
    const moves = covariance.map((row) => dot(row, gradient));
    const longest = Math.max(0, ...moves.map(Math.abs));
    if (longest < 1e-9) break;
    // A long step is shortened, since Newton's method may overshoot far from the solution.
    strengths = strengths.map((strength, i) => strength + moves[i]! / Math.max(1, longest / 2));
  }

  const seeds = residualsBySeed(strengths, games);
  const estimates: Estimate[] = [];
  for (const [i, row] of covariance.entries()) {
    yield;
    const n = seeds.filter(({ players }) => players.has(i)).length;
    // This is the sandwich estimate, with each seed as one observation, and the prior as others.
    const observed = sum(seeds.map(({ residuals }) => dot(row, residuals) ** 2));
    const assumed = priorVariance(row, strengths, prior);
    const reach = reachOf(Math.sqrt((observed * n) / (n - 1) + assumed), n, size);
    const elo = (offset: number) => MEAN_RATING + ELO_PER_LOGIT * (strengths[i]! + offset);
    estimates.push({
      value: elo(0),
      low: n < 2 ? null : elo(-reach),
      high: n < 2 ? null : elo(reach),
    });
  }
  return estimates;
}

/**
 * Half the width of a strength's interval. On the logit scale, Wilson's interval is Wald's passed
 * through an inverse hyperbolic sine, which keeps it from being too wide when there are few seeds.
 */
function reachOf(error: number, seeds: number, size: number): number {
  // As the mean stays 0, a competitor's lead over the rest moves by this much for each unit of strength.
  const lead = size / (size - 1);
  return (2 / lead) * Math.asinh((lead * tQuantile(seeds - 1 + PRIOR_DEGREES) * error) / 2);
}

/** The slope of the log-likelihood, and its curvature. */
function derivatives(strengths: Float64Array, played: Matrix, won: Matrix) {
  const size = strengths.length;
  const gradient = new Float64Array(size);
  const information = zeros(size, size);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) {
      if (i === j) continue;
      const p = chance(strengths[i]! - strengths[j]!);
      const weight = played[i]![j]! * p * (1 - p);
      gradient[i]! += won[i]![j]! - played[i]![j]! * p;
      information[i]![i]! += weight;
      information[i]![j] = -weight;
    }
  }
  return { gradient, information };
}

/**
 * Only differences of strength matter, so the matrix has no inverse. This gives the pseudo-inverse,
 * which keeps the mean strength at 0, by Gauss–Jordan elimination.
 */
function* invertCentred(information: Matrix): Steps<Matrix> {
  const size = information.length;
  const rows = information.map((row) => row.map((value) => value + 1 / size));
  for (const [k, pivotRow] of rows.entries()) {
    yield;
    const pivot = pivotRow[k]!;
    pivotRow[k] = 1;
    for (let j = 0; j < size; j++) pivotRow[j]! /= pivot;
    for (const row of rows) {
      if (row === pivotRow) continue;
      const factor = row[k]!;
      row[k] = 0;
      for (let j = 0; j < size; j++) row[j]! -= factor * pivotRow[j]!;
    }
  }
  return rows.map((row) => row.map((value) => value - 1 / size));
}

/** For each seed, who played on it, and how far each one's points were from those expected. */
function residualsBySeed(strengths: Float64Array, games: RatedGame[]) {
  const seeds = new Map<number, { players: Set<number>; residuals: Float64Array }>();
  for (const { first, second, points, seedIndex } of games) {
    const seed = seeds.get(seedIndex) ?? {
      players: new Set<number>(),
      residuals: new Float64Array(strengths.length),
    };
    seeds.set(seedIndex, seed);
    const residual = points - chance(strengths[first]! - strengths[second]!);
    seed.residuals[first]! += residual;
    seed.residuals[second]! -= residual;
    seed.players.add(first).add(second);
  }
  return [...seeds.values()];
}

/** What the prior's games add to a strength's variance, if half are won and half are lost. */
function priorVariance(row: Float64Array, strengths: Float64Array, prior: number): number {
  let variance = 0;
  for (let i = 0; i < row.length; i++) {
    for (let j = 0; j < i; j++) {
      const p = chance(strengths[i]! - strengths[j]!);
      variance += (prior / 2) * (p ** 2 + (1 - p) ** 2) * (row[i]! - row[j]!) ** 2;
    }
  }
  return variance;
}
