import { playUntil } from '../../../../bench/opponents/ghosts/player.js';
import { generateBoard } from '../../../../src/engine/maze/board/index.js';
import { DIRECTIONS, ghostStrategies, Maze } from '../../../../src/engine/maze/index.js';
import { mazeFrom, seeds } from '../maze-from.js';

const { random, chase, pack } = ghostStrategies;

/** Every move that the first ghost makes in this position, over many seeds. */
function choices(strategy, drawing) {
  const ghosts = drawing.join('').match(/%/g).length;
  const order = [...seeds(ghosts).map((ghost) => ghost + 1), 0];
  const moves = seeds(30).map((seed) => strategy.choose(mazeFrom(drawing, { seed, order })));
  return [...new Set(moves)].sort();
}

describe('random ghosts', () => {
  it('M27: pick any of the four directions, even into a wall', () => {
    expect(choices(random, ['###', '#%#', '@#*'])).toEqual(DIRECTIONS.toSorted());
  });
});

describe.each([
  ['a chase ghost', chase],
  ['a lone pack ghost', pack],
])('%s', (_, strategy) => {
  it.each([
    ['round a wall', ['#####', '#%#@#', '#  *#'], 'down'],
    ['through a tunnel', ['#######', ' %   *@', '#######'], 'left'],
    ['through a portal', ['##########', '#&%    @&#', '#########*'], 'left'],
    ['round a portal that would carry it off', ['######', '#%&@##', '#   ##', '####&*'], 'down'],
    ['past a portal that is a detour', ['########', '#&% @ &#', '#######*'], 'right'],
  ])('M27: takes the shortest path %s', (_, drawing, move) => {
    expect(choices(strategy, drawing)).toEqual([move]);
  });

  it('M27: enters a portal without knowing whether it will lead astray', () => {
    const drawing = ['#####', '#&% #', '#####', '#&@ #', '#####', '*#&##'];
    const exits = seeds(30).map((seed) => {
      const maze = mazeFrom(drawing, { seed, order: [1, 0] });
      return maze.play(strategy.choose(maze)).turn.to;
    });
    expect(new Set(exits.map(({ x, y }) => `${x},${y}`))).toEqual(new Set(['1,3', '2,5']));
  });

  it('M27: still moves when the player is out of its reach', () => {
    expect(choices(strategy, ['####', '#% #', '####', '@* #'])).toEqual(['right']);
  });

  it('M27: gives a direction even when it is walled in', () => {
    expect(DIRECTIONS).toContain(choices(strategy, ['###', '#%#', '@#*'])[0]);
  });

  it('M27: catches a player who is next to it', () => {
    expect(choices(strategy, ['     ', ' %@ *', '     '])).toEqual(['right']);
  });

  it('M27: catches a player who stands on the portal next to it', () => {
    const terrain = ['#####', '& & &', '####*'];
    const maze = mazeFrom(['#####', '&%@ &', '####*'], { terrain, order: [1, 0] });
    expect(strategy.choose(maze)).toBe('right');
  });
});

describe('pack ghosts', () => {
  it('M26: go round a loop the other way, where chase ghosts queue up', () => {
    const loop = ['#########', '#% % @  #', '# ##### #', '#       #', '########*'];
    expect(choices(chase, loop)).toEqual(['right']);
    expect(choices(pack, loop)).toEqual(['down']);
  });

  it('M26: catch a player who is next to one of them', () => {
    expect(choices(pack, ['     ', ' %@ *', '    %', '%    '])).toEqual(['right']);
  });

  it('M26: change nothing by thinking', () => {
    const maze = mazeFrom(['%&  &', ' #@# ', '&  *%'], { order: [1, 0, 2] });
    const before = maze.snapshot();
    pack.choose(maze);
    expect(maze.snapshot()).toEqual(before);
  });

  it.each([
    ['a maze with portals', generateBoard({ seed: 1, size: 21, screens: 1 })[0]],
    ['a large maze', generateBoard({ seed: 2, size: 40, screens: 1 })[0]],
    ['an open room', Array(12).fill('*'.repeat(12))],
  ])('M26: come for a player who only waits, in %s', (_, rows) => {
    for (const startScreen of [2, 3, 5]) {
      const maze = new Maze({ screens: Array(5).fill(rows), seed: 0, startScreen });
      const isOver = () => maze.lives < 3 || maze.moveCount === 200;
      playUntil(maze, { choose: () => 'pass' }, pack, isOver);
      expect(maze.lives).toBe(2);
    }
  });
});
