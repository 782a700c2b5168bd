import {
  generateBoard,
  generateScreen,
  GENERATOR_DEFAULTS,
  GENERATOR_RANGES,
  makeBoardFile,
  readBoard,
} from '../../../../src/engine/maze/board/index.js';
import { canReachAllCookies } from '../../../../src/engine/maze/reach.js';
import { Terrain } from '../../../../src/engine/maze/terrain.js';

const { min, max } = GENERATOR_RANGES.size;
/** Every size once, and many seeds of the small ones, which have the least room to get it right. */
const SAMPLES = Array.from({ length: max - min + 1 }, (_, i) => min + i).flatMap((size) =>
  Array.from({ length: size < 17 ? 40 : 1 }, (_, seed) => ({
    size,
    seed,
    rows: generateScreen(seed, size, 0),
  })),
);

const failing = (promise) =>
  SAMPLES.filter(({ rows, size }) => !promise(rows, size)).map(({ size, seed }) => ({
    size,
    seed,
  }));

const withPortalsAs = (cell, rows) => new Terrain(rows.map((row) => row.replaceAll('&', cell)));

function hasDeadEnd(terrain) {
  const exits = (cell) => [0, 1, 2, 3].filter((way) => terrain.steps[4 * cell + way] !== cell);
  const floor = [...terrain.cellsWith('empty'), ...terrain.cellsWith('cookie')];
  return floor.some((cell) => exits(cell).length < 2);
}

describe('a generated screen', () => {
  it.each([
    [
      'has the size asked for',
      (rows, size) => rows.length === size && rows.every((row) => row.length === size),
    ],
    [
      'is the same on the left and the right',
      (rows) => rows.every((row) => row === [...row].reverse().join('')),
    ],
    ['has at least two portals', (rows) => new Terrain(rows).portals.length >= 2],
    ['has a tunnel across', (rows) => rows.some((row) => row[0] === ' ' && row.at(-1) === ' ')],
    ['has a tunnel from top to bottom', (rows) => rows[0].includes(' ') && rows[0] === rows.at(-1)],
    ['has no dead end while its portals are open', (rows) => !hasDeadEnd(withPortalsAs(' ', rows))],
    ['has no dead end when they are walls', (rows) => !hasDeadEnd(withPortalsAs('#', rows))],
    [
      'can be cleared by steps alone, from any cell',
      (rows) => {
        const terrain = withPortalsAs(
          '#',
          rows.map((row) => row.replaceAll(' ', '*')),
        );
        return canReachAllCookies(terrain, terrain.cellsWith('cookie')[0]);
      },
    ],
  ])('%s', (_, promise) => {
    expect(failing(promise)).toEqual([]);
  });
});

describe('generateBoard', () => {
  it('gives a board that reads back with no warning', () => {
    const screens = generateBoard({ seed: 0 });
    expect(screens).toHaveLength(GENERATOR_DEFAULTS.screens);
    expect(screens[0]).toHaveLength(GENERATOR_DEFAULTS.size);
    expect(readBoard(makeBoardFile(screens))).toEqual({ screens, warnings: [] });
  });

  it('gives the screens of generateScreen, whatever their number', () => {
    const screens = [0, 1, 2].map((index) => generateScreen(7, 20, index));
    expect(generateBoard({ seed: 7, size: 20, screens: 3 })).toEqual(screens);
    expect(generateBoard({ seed: 7, size: 20, screens: 1 })).toEqual([screens[0]]);
  });

  it('varies with the seed and from screen to screen', () => {
    const screens = [0, 1].flatMap((seed) => generateBoard({ seed, screens: 100 }));
    expect(new Set(screens.map(String)).size).toBe(200);
  });

  it.each([{ size: 8 }, { size: 129 }, { size: 9.5 }, { screens: 0 }, { screens: 101 }])(
    'refuses %j',
    (options) => {
      expect(() => generateBoard({ seed: 0, ...options })).toThrow(RangeError);
    },
  );
});
