import { sum } from '../../../src/engine/galaxy/computer/appraisal.js';
import type { Level } from '../../../src/engine/galaxy/computer/index.js';
import { FACTIONS } from '../../../src/engine/galaxy/index.js';
import { atLeast, type Figure, percent, record } from './figure.js';
import { byLevel, byStrategy, type Conditions, type Game, percentOf, playSeries } from './match.js';
import { IDLE, PLAIN } from './variants.js';

const [easy, normal, hard, master] = [
  byLevel('easy'),
  byLevel('normal'),
  byLevel('hard'),
  byLevel('master'),
];

export function* levels(seeds: readonly number[]): Generator<Figure> {
  const masterGames = playSeries(master, hard, seeds);
  yield record('master against hard', masterGames, 90);
  yield ordersACycle('master', masterGames);
  const hardGames = playSeries(hard, normal, seeds);
  yield record('hard against normal', hardGames, 75);
  yield ordersACycle('hard', hardGames);
  yield record('normal against easy', playSeries(normal, easy, seeds), 75);
  yield record('a plain strategy against easy', playSeries(byStrategy(PLAIN), easy, seeds), 75);

  const unopposed = playSeries(easy, byStrategy(IDLE), seeds);
  const inTime = percentOf(unopposed, ({ won, cycles }) => won && cycles <= 4000);
  const lengths = unopposed.map(({ cycles }) => cycles);
  yield atLeast('easy beats an idle player by cycle 4,000', inTime, 100);
  yield { name: '  in cycles', measured: `${Math.min(...lengths)} to ${Math.max(...lengths)}` };
}

export function* underFog(seeds: readonly number[]): Generator<Figure> {
  const fog = { visibility: 'fog' } as const;
  yield record('master against hard', playSeries(master, hard, seeds, fog), 75);
  yield record('hard against normal', playSeries(hard, normal, seeds, fog), 75);
  yield record('normal against easy', playSeries(normal, easy, seeds, fog), 75);
  yield* decided('normal', selfPlay('normal', seeds, fog));
}

export function* evenGames(seeds: readonly number[]): Generator<Figure> {
  for (const level of ['normal', 'master'] as const) {
    const games = selfPlay(level, seeds);
    yield* decided(level, games);
    for (const faction of FACTIONS) {
      const won = percentOf(games, ({ winner }) => winner === faction);
      const target = { text: '≤ 58%', isMet: won <= 58 };
      yield { name: `  ${faction} wins`, measured: percent(won), target };
    }
    yield ordersACycle(level, games);
  }
}

/** One side gets another seed, so that swapping the seats gives a different game. */
function selfPlay(level: Level, seeds: readonly number[], conditions?: Conditions): Game[] {
  const player = byLevel(level);
  return playSeries(player, (seat) => player({ ...seat, seed: seat.seed + 1 }), seeds, conditions);
}

function* decided(level: string, games: readonly Game[]): Generator<Figure> {
  const share = percentOf(games, ({ winner }) => winner !== 'draw');
  yield atLeast(`${level} against itself has a winner`, share, 90);
  const lengths = games.map(({ cycles }) => cycles).sort((a, b) => a - b);
  yield { name: '  median length, in cycles', measured: String(lengths[lengths.length >> 1]) };
}

function ordersACycle(level: string, games: readonly Game[]): Figure {
  const rate = sum(games, (game) => game.orders) / sum(games, (game) => game.cycles);
  const limit = level === 'master' ? 2 : 1;
  const target = { text: `< ${limit}`, isMet: rate < limit };
  return { name: `  ${level}'s orders a cycle`, measured: rate.toFixed(2), target };
}
