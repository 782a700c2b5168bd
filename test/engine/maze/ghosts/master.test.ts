import { jest } from '@jest/globals';
import {
  benchmarkScreen,
  huntOnce,
  huntPerfectPlayer,
} from '../../../../bench/opponents/ghosts/hunts.js';
import { playUntil } from '../../../../bench/opponents/ghosts/player.js';
import { TerritoryPlayer } from '../../../../bench/opponents/ghosts/territory-player.js';
import { generateBoard } from '../../../../src/engine/maze/board/index.js';
import { ghostStrategies, Round } from '../../../../src/engine/maze/index.js';
import { Random } from '../../../../src/engine/random.js';
import { runToEnd } from '../../../../src/engine/steps.js';
import { mazeFrom, startOn } from '../maze-from.js';

const { pack, master } = ghostStrategies;

const screenOf = (seed, size) => generateBoard({ seed, size, screens: 1 })[0];
const room = (side) => Array(side).fill('*'.repeat(side));

/** A `master` with empty caches, as in a new process. */
async function coldMaster() {
  jest.resetModules();
  return (await import('../../../../src/engine/maze/ghosts/master-ghosts.js')).masterGhosts;
}

/** Plays 30 moves of a wandering player, and returns the ghosts' moves. */
function* game(strategy, rows, screen) {
  const [maze, random] = [startOn(rows, { screen }), new Random(0)];
  const moves = [];
  while (maze.status === 'playing' && maze.moveCount < 30) {
    if (maze.actor === 'player') maze.play(random.pick(maze.legalMoves));
    moves.push(...(yield* new Round(maze).playGhosts(strategy)).ghosts);
  }
  return moves;
}

describe('master ghosts', () => {
  it('M26: catch a perfect player in the fewest moves, wherever that can be forced', () => {
    const { positions, catches, moves, fewestMoves } = huntPerfectPlayer(
      master,
      benchmarkScreen(0, 11),
      20,
    );
    expect(positions).toBeGreaterThan(10);
    expect([catches, moves]).toEqual([positions, fewestMoves]);
  });

  it.each([2, 3])('M26: catch a player who flees through portals, when there are %i', (count) => {
    const hunts = [0, 4].map((seed) => huntOnce(master, count, TerritoryPlayer, seed, true));
    expect(hunts).not.toContain(null);
  });

  it('M17: catch a player who stands on the portal next to one of them', () => {
    const terrain = ['######', '& &  &', '#####*'];
    const maze = mazeFrom(['######', '&%@ %&', '#####*'], { terrain, order: [1, 2, 0] });
    expect(master.choose(maze)).toBe('right');
  });

  it.each([
    ['a maze with portals', screenOf(1, 13)],
    ['an open room, where two cannot force a catch', room(9)],
    ['halves that only portals join', ['#########', '#**&#&**#', '#***#***#', '#########']],
    ['a maze too large for a table', screenOf(2, 40)],
  ])('M26: come for a player who only waits, in %s', (_, rows) => {
    for (const screen of [2, 3, 4, 5]) {
      const maze = startOn(rows, { screen });
      const isOver = () => maze.lives < 3 || maze.moveCount === 200;
      playUntil(maze, { choose: () => 'pass' }, master, isOver);
      expect(maze.lives).toBe(2);
    }
  });

  it.each([
    ['one ghost', screenOf(3, 11), 2],
    ['four ghosts', screenOf(3, 11), 5],
    ['over 256 open cells', room(17), 3],
    ['many portals', room(12).with(3, '&'.repeat(12)), 3],
  ])('play as pack, and solve no table, with %s', (_, rows, screen) => {
    expect([...master.prepare(startOn(rows, { screen }))]).toEqual([]);
    expect(runToEnd(game(master, rows, screen))).toEqual(runToEnd(game(pack, rows, screen)));
  });

  describe('make the same moves', () => {
    const cases = [
      [screenOf(4, 11), 3],
      [screenOf(4, 11), 4],
      [screenOf(5, 13), 3],
    ];
    const playAlone = (strategy) => cases.map((each) => runToEnd(game(strategy, ...each)));

    it('with a cold cache, with a warm one, and without preparing', async () => {
      const cold = await coldMaster();
      const expected = playAlone(cold);
      expect(playAlone(cold)).toEqual(expected);
      expect(playAlone({ choose: (await coldMaster()).choose })).toEqual(expected);
    });

    it('when games take turns at every yield', async () => {
      const cold = await coldMaster();
      const games = cases.map((each) => game(cold, ...each));
      const results = games.map(() => undefined);
      let pauses = 0;
      for (; results.includes(undefined); pauses++) {
        games.forEach((steps, i) => (results[i] ??= steps.next().value));
      }
      expect(results).toEqual(playAlone(master));
      // The games have under 100 ghost turns each, so most pauses were in solving tables.
      expect(pauses).toBeGreaterThan(500);
    });
  });
});
