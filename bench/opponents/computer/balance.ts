import { engineer } from '../../../src/engine/galaxy/computer/advisers/engineer.js';
import { builder } from '../../../src/engine/galaxy/computer/advisers/builder.js';
import { best } from '../../../src/engine/galaxy/computer/appraisal.js';
import { DOCTRINES } from '../../../src/engine/galaxy/computer/levels.js';
import { DEFAULT_PARAMETERS, generateMap } from '../../../src/engine/galaxy/index.js';
import { type Figure, percent } from './figure.js';
import { percentOf, percentWon, playSeries } from './match.js';
import { SCRIPTS } from './scripts.js';

/** The scripts make fifteen pairs, so each pair plays this share of the galaxies. */
const PAIR_SHARE = 1 / 4;

/** Every script should have a rival against which it loses more games than it wins. */
export function* rivalries(seeds: readonly number[]): Generator<Figure> {
  const scripts = Object.entries(SCRIPTS);
  const some = seeds.slice(0, Math.ceil(seeds.length * PAIR_SHARE));
  const records = scripts.flatMap(([name, script], i) =>
    scripts.slice(i + 1).flatMap(([rival, other]) => {
      const games = playSeries(script, other, some);
      const won = percentWon(games);
      const lost = percentOf(games, (game) => !game.won && game.winner !== 'draw');
      return [
        { name, rival, won, lost },
        { name: rival, rival: name, won: lost, lost: won },
      ];
    }),
  );
  for (const [name] of scripts) {
    const own = records.filter((record) => record.name === name);
    const { rival, won, lost } = best(own, (record) => record.lost - record.won)!;
    yield {
      name: `${name}, at its worst: against ${rival}`,
      measured: `${won.toFixed(0)}% to ${lost.toFixed(0)}%`,
      target: { text: 'loses more', isMet: lost > won },
    };
  }
}

/** The same player on the same galaxies of large, rich planets, with and without defences on its colonies. */
export function* colonyDefences(seeds: readonly number[]): Generator<Figure> {
  const { normal } = DOCTRINES;
  const advisers = normal.advisers.toSpliced(normal.advisers.indexOf(builder) + 1, 0, engineer);
  const fortifying = { ...normal, advisers, minesPerDefence: 6 };
  const richMap = (seed: number) =>
    generateMap({
      ...DEFAULT_PARAMETERS,
      seed,
      systems: 2 + (seed % 3),
      planetSizes: { min: 12, max: 20 },
      richness: 75,
      neutralDefences: 0,
    });
  const [without, withThem] = [normal, fortifying].map((doctrine) =>
    percentWon(playSeries(doctrine, SCRIPTS['conquest only'], seeds, richMap)),
  );
  yield { name: 'normal beats conquest only, on large planets', measured: percent(without!) };
  yield {
    name: '  with defences on its colonies',
    measured: percent(withThem!),
    target: { text: 'more', isMet: withThem! > without! },
  };
}
