import { fortifyColonies } from '../../../src/engine/galaxy/computer/tasks/fortify-colonies.js';
import { buildEconomy } from '../../../src/engine/galaxy/computer/tasks/build-economy.js';
import { best } from '../../../src/engine/galaxy/computer/appraisal.js';
import { STRATEGIES } from '../../../src/engine/galaxy/computer/levels.js';
import { DEFAULT_PARAMETERS, generateMap } from '../../../src/engine/galaxy/index.js';
import { type Figure, percent } from './figure.js';
import { byStrategy, percentOf, percentWon, playSeries } from './match.js';
import { VARIANTS } from './variants.js';

/** Every variant should have a rival against which it loses more games than it wins. */
export function* rivalries(seeds: readonly number[]): Generator<Figure> {
  const variants = Object.entries(VARIANTS);
  const records = variants.flatMap(([name, variant], i) =>
    variants.slice(i + 1).flatMap(([rival, other]) => {
      const games = playSeries(byStrategy(variant), byStrategy(other), seeds);
      const won = percentWon(games);
      const lost = percentOf(games, (game) => game.lost);
      return [
        { name, rival, won, lost },
        { name: rival, rival: name, won: lost, lost: won },
      ];
    }),
  );
  for (const [name] of variants) {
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
  const { normal } = STRATEGIES;
  const tasks = normal.tasks.toSpliced(normal.tasks.indexOf(buildEconomy) + 1, 0, fortifyColonies);
  const fortifying = { ...normal, tasks, minesPerDefence: 6 };
  const richMap = (seed: number) =>
    generateMap({
      ...DEFAULT_PARAMETERS,
      seed,
      systems: 2 + (seed % 3),
      planetSizes: { min: 12, max: 20 },
      richness: 75,
      neutralDefences: 0,
    });
  const [without, withThem] = [normal, fortifying].map((config) =>
    percentWon(
      playSeries(byStrategy(config), byStrategy(VARIANTS['conquest only']), seeds, {
        mapFor: richMap,
      }),
    ),
  );
  yield { name: 'normal beats conquest only, on large planets', measured: percent(without!) };
  yield { name: '  with defences on its colonies', measured: percent(withThem!) };
}
