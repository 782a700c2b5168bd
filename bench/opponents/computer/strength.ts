import { sum } from '../../../src/engine/galaxy/computer/appraisal.js';
import { type Level, LEVELS } from '../../../src/engine/galaxy/computer/index.js';
import { byScript } from './adversaries/family.js';
import { SCRIPTS } from './adversaries/scripts.js';
import { atLeast, type Figure, percent, record } from './figure.js';
import { byLevel, byStrategy, type Conditions, type Game, percentOf, playSeries } from './match.js';
import { IDLE, PLAIN } from './variants.js';

/** Players who all grow and fight, each in a way of their own. */
const COMPETENT = [
  ...(['normal', 'hard', 'master'] as const).map(byLevel),
  ...(['aid only', 'raiders', 'pirate', 'besieger'] as const).map((name) =>
    byScript(SCRIPTS[name]),
  ),
];

export function* levels(seeds: readonly number[], conditions: Conditions): Generator<Figure> {
  for (const [i, lower] of LEVELS.slice(0, -1).entries()) {
    const level = LEVELS[i + 1]!;
    const games = playSeries(byLevel(level), byLevel(lower), seeds, conditions);
    yield record(`${level} against ${lower}`, games, 90);
  }
}

export function* easyLevel(seeds: readonly number[]): Generator<Figure> {
  const easy = byLevel('easy');
  yield record('a plain strategy against easy', playSeries(byStrategy(PLAIN), easy, seeds), 75);
  const unopposed = playSeries(easy, byStrategy(IDLE), seeds, { maxCycles: 5000 });
  const inTime = percentOf(unopposed, ({ won, cycles }) => won && cycles <= 4000);
  const lengths = unopposed.map(({ cycles }) => cycles);
  yield atLeast('easy beats an idle player by cycle 4,000', inTime, 100);
  yield { name: '  in cycles', measured: `${Math.min(...lengths)} to ${Math.max(...lengths)}` };
}

export function* roundRobin(seeds: readonly number[], conditions: Conditions): Generator<Figure> {
  const games = COMPETENT.flatMap((player, i) =>
    COMPETENT.slice(i + 1).flatMap((rival) => playSeries(player, rival, seeds, conditions)),
  );
  yield* endings('seven different players', games);
}

export function* selfPlay(seeds: readonly number[], conditions: Conditions): Generator<Figure> {
  const player = byLevel('master');
  // One side gets another seed, so that swapping the seats gives a different game.
  const twin: typeof player = (seat) => player({ ...seat, seed: Number(seat.seed) + 1 });
  const games = playSeries(player, twin, seeds, conditions);
  yield* endings('master against itself', games);
  yield ordersACycle('master', games);
}

function* endings(title: string, games: readonly Game[]): Generator<Figure> {
  const draws = percentOf(games, ({ winner }) => winner === 'draw');
  const decided = games.filter(({ winner }) => winner !== 'draw');
  const red = percentOf(decided, ({ winner }) => winner === 'red');
  // Chance alone stays within three standard errors of a half.
  const chance = 150 / Math.sqrt(decided.length);
  const conquests = percentOf(games, ({ reason }) => reason === 'capital-conquered');
  const lengths = games.map(({ cycles }) => cycles).sort((a, b) => a - b);
  yield { name: title, measured: `${games.length} games` };
  yield { name: '  draws', measured: percent(draws), target: { text: '< 5%', isMet: draws < 5 } };
  yield {
    name: '  red’s share of the wins',
    measured: percent(red),
    target: { text: `50 ± ${percent(chance)}`, isMet: Math.abs(red - 50) <= chance },
  };
  yield atLeast('  ended by conquering the capital', conquests, 25);
  yield { name: '  median length, in cycles', measured: String(lengths[lengths.length >> 1]) };
}

function ordersACycle(level: Level, games: readonly Game[]): Figure {
  const rate = sum(games, (game) => game.orders) / sum(games, (game) => game.cycles);
  const target = { text: '< 2', isMet: rate < 2 };
  return { name: `  ${level}'s orders a cycle`, measured: rate.toFixed(2), target };
}
