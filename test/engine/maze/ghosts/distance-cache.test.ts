import { createHash } from 'node:crypto';
import { playUntil } from '../../../../bench/opponents/ghosts/player.js';
import { generateBoard } from '../../../../src/engine/maze/board/index.js';
import { DistanceCache } from '../../../../src/engine/maze/ghosts/distance-cache.js';
import { measureDistances } from '../../../../src/engine/maze/ghosts/distances.js';
import { CLASSIC, ghostStrategies, Maze } from '../../../../src/engine/maze/index.js';
import { Terrain } from '../../../../src/engine/maze/terrain.js';
import { Random } from '../../../../src/engine/random.js';

const ROWS = ['&*# &', ' *#* ', '&  **'];

describe('the cache of distances', () => {
  it('shares a table between screens that differ only in their cookies', () => {
    const cache = new DistanceCache(2 ** 20);
    const eaten = new Terrain(ROWS);
    eaten.eatCookie(1);
    expect(cache.from(eaten, 5, true)).toBe(cache.from(new Terrain(ROWS), 5, true));
  });

  it('tells apart other walls, another shape, used portals and both kinds of route', () => {
    const cache = new DistanceCache(2 ** 20);
    const check = (terrain) => {
      for (let cell = 0; cell < terrain.size; cell++) {
        for (const throughPortals of [true, false]) {
          const measured = measureDistances(terrain, cell, throughPortals);
          expect(cache.from(terrain, cell, throughPortals)).toEqual(measured);
        }
      }
    };
    check(new Terrain(ROWS.with(2, '& #**')));
    check(new Terrain(ROWS.join('').match(/.../g)));
    const terrain = new Terrain(ROWS);
    check(terrain);
    for (const portal of [0, 4]) {
      terrain.spendPortal(portal);
      check(terrain);
    }
  });

  it('stays within its limit, however many screens it sees', () => {
    const cache = new DistanceCache(5000);
    const terrainOf = (width) => new Terrain(Array(3).fill('*'.repeat(width)));
    const first = cache.from(terrainOf(3), 0, false);
    for (let width = 4; width < 40; width++) {
      cache.from(terrainOf(width), 0, false);
      expect(cache.bytes).toBeLessThanOrEqual(5000);
    }
    const again = cache.from(terrainOf(3), 0, false);
    expect(again).not.toBe(first);
    expect(again).toEqual(first);
  });
});

describe('pack ghosts', () => {
  function hashOfMoves(screens) {
    const hash = createHash('sha256');
    const random = new Random(0);
    const wanderer = { choose: (maze) => random.pick(maze.legalMoves) };
    const recorded = {
      choose(maze) {
        const direction = ghostStrategies.pack.choose(maze);
        hash.update(direction);
        return direction;
      },
    };
    for (const startScreen of [3, 4, 5]) {
      const maze = new Maze({ screens, seed: 1, startScreen });
      playUntil(maze, wanderer, recorded, () => maze.moveCount === 40);
    }
    return hash.digest('hex').slice(0, 12);
  }

  // The hashes are of release 1.0's moves. If you change them, run `npm run bench:ghosts` again.
  it.each([
    ['classic', CLASSIC, '4876304b2ed2'],
    ['a large maze', generateBoard({ seed: 1, size: 64, screens: 5 }), 'fec81507897f'],
  ])('make the same moves on %s with a cold cache and a warm one', (_, screens, expected) => {
    expect([hashOfMoves(screens), hashOfMoves(screens)]).toEqual([expected, expected]);
  });
});
