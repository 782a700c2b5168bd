import { sum } from '../../../src/engine/galaxy/computer/appraisal.js';
import { DOCTRINES } from '../../../src/engine/galaxy/computer/levels.js';
import { FACTIONS } from '../../../src/engine/galaxy/index.js';
import { atLeast, type Figure, percent } from './figure.js';
import { type Game, MAX_CYCLES, percentOf, percentWon, playSeries } from './match.js';
import { IDLE, PLAIN, SCRIPTS } from './scripts.js';

const { easy, normal, hard } = DOCTRINES;

export function* levels(seeds: readonly number[]): Generator<Figure> {
  const hardGames = playSeries(hard, normal, seeds);
  yield atLeast('hard beats normal', percentWon(hardGames), 75);
  yield ordersACycle('hard', hardGames);
  yield atLeast('normal beats easy', percentWon(playSeries(normal, easy, seeds)), 75);
  yield atLeast('a plain strategy beats easy', percentWon(playSeries(PLAIN, easy, seeds)), 75);

  const unopposed = playSeries(easy, IDLE, seeds);
  const inTime = percentOf(unopposed, ({ won, cycles }) => won && cycles <= 4000);
  const lengths = unopposed.map(({ cycles }) => cycles);
  yield atLeast('easy beats an idle player by cycle 4,000', inTime, 100);
  yield { name: '  in cycles', measured: `${Math.min(...lengths)} to ${Math.max(...lengths)}` };
}

export function* scripts(seeds: readonly number[]): Generator<Figure> {
  for (const [name, script] of Object.entries(SCRIPTS)) {
    yield atLeast(`hard beats ${name}`, percentWon(playSeries(hard, script, seeds)), 90);
  }
}

export function* evenGames(seeds: readonly number[]): Generator<Figure> {
  const games = playSeries(normal, normal, seeds);
  const decided = percentOf(games, ({ winner }) => winner !== 'draw');
  yield atLeast(`games with a winner by cycle ${MAX_CYCLES.toLocaleString('en')}`, decided, 90);
  for (const faction of FACTIONS) {
    const won = percentOf(games, ({ winner }) => winner === faction);
    yield {
      name: `${faction} wins`,
      measured: percent(won),
      target: { text: '≤ 58%', isMet: won <= 58 },
    };
  }
  const lengths = games.map(({ cycles }) => cycles).sort((a, b) => a - b);
  yield { name: 'median length, in cycles', measured: String(lengths[lengths.length >> 1]) };
  yield ordersACycle('normal', games);
}

function ordersACycle(level: string, games: readonly Game[]): Figure {
  const rate = sum(games, (game) => game.orders) / sum(games, (game) => game.cycles);
  return {
    name: `${level}'s orders a cycle`,
    measured: rate.toFixed(2),
    target: { text: '< 1', isMet: rate < 1 },
  };
}
