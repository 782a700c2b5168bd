import { resultFor } from '../../../src/contest/games.js';
import { createMaze, loadMaze, mazeFromView, readBoard } from '../../../src/engine/index.js';
import { MAZE } from '../../../src/engine/maze/definition.js';
import { createMatch } from '../../../src/engine/new-match.js';
import { Random } from '../../../src/engine/random.js';
import { runToEnd } from '../../../src/engine/steps.js';
import { forgeSave } from '../../fuzz/forge-save.js';
import { boardFile, HUNT } from '../../support/maze-games.js';

const board = readBoard(boardFile(...HUNT));
const ON_HUNT = { board, startScreen: 2, ghostStrategy: 'bot' };
const GHOST_FIRST = [1, 2, 3, 4, 5, 6].find(
  (seed) => createMaze({ ...ON_HUNT, seed }).view().toMove.length > 0,
);
const hunt = (settings) => createMaze({ ...ON_HUNT, seed: GHOST_FIRST, ...settings });
const position = ({ setup, ghostStrategy, you, toMove, ...rest }) => rest;

it('plays by the rules of the built-in ghosts, turn for turn', () => {
  let catches = 0;
  for (let seed = 0; seed < 10; seed++) {
    const builtIn = createMaze({ seed, startScreen: 5, ghostStrategy: 'chase' });
    const seated = createMaze({ seed, startScreen: 5, ghostStrategy: 'bot' });
    const random = new Random(seed, 'test');
    const copyGhosts = (directions) => {
      const turns = [];
      for (let toMove; (toMove = seated.view().toMove).length > 0;) {
        turns.push(
          ...seated.playGhosts(toMove.map((_, i) => directions[turns.length + i] ?? 'up')),
        );
      }
      return turns;
    };
    copyGhosts(JSON.parse(builtIn.save()).world.opening);
    while (builtIn.view().status === 'playing') {
      const move = random.pick(builtIn.view().legalMoves);
      const turns = builtIn.play(move);
      const replies = turns.slice(1).map((turn) => turn.move);
      expect([...seated.play(move), ...copyGhosts(replies)]).toEqual(turns);
      expect(position(seated.view())).toEqual(position(builtIn.view()));
      catches += turns.filter(
        ({ actor, effects }) => actor !== 'player' && effects.includes('caught'),
      ).length;
    }
  }
  expect(catches).toBeGreaterThan(5);
});

it('asks nothing on a screen with no ghost', () => {
  const maze = hunt({ startScreen: 1 });
  expect(maze.view()).toMatchObject({ you: 'player', toMove: [] });
  expect(() => maze.playGhosts([])).toThrow('waits for player');
  expect(maze.play('left')).toHaveLength(1);
});

it('costs a ghost its turn for a wall, and asks again after a catch', () => {
  const maze = hunt();
  expect(maze.playGhosts(['UP'])).toMatchObject([{ actor: 'ghost1', outcome: 'blocked' }]);
  maze.play('left');
  maze.playGhosts(['right']);
  maze.play('pass');
  expect(maze.playGhosts(['right'])).toMatchObject([{ effects: ['caught'] }]);
  expect(maze.view()).toMatchObject({ moveCount: 2, lives: 2, toMove: ['ghost1'] });
  expect(loadMaze(maze.save()).view()).toEqual(maze.view());
});

it.each([
  [(maze) => maze.playGhosts([]), 'one direction for each of toMove (ghost1), but has 0'],
  [(maze) => maze.playGhosts(['up', 'up']), 'but has 2'],
  [(maze) => maze.playGhosts(['pass']), 'ghosts'],
  [(maze) => maze.play('left'), 'waits for ghosts'],
  [() => createMaze({ screens: 1, playerStrategy: 'greedy' }), 'at least two screens'],
  [() => createMaze().playGhosts(['up']), 'use the ghostStrategy bot'],
  [
    () => createMaze({ ghostStrategy: 'pack', playerStrategy: 'greedy' }),
    'needs the ghostStrategy',
  ],
])('refuses a wrong call, and changes nothing: %#', (call, message) => {
  const maze = hunt();
  const before = maze.save();
  expect(() => call(maze)).toThrow(message);
  expect(maze.save()).toBe(before);
});

it('lets a built-in player reply, also after a load', () => {
  const maze = loadMaze(hunt({ playerStrategy: 'greedy' }).save());
  expect(maze.view().you).toBe('ghosts');
  expect(maze.playGhosts(['right']).map(({ actor }) => actor)).toEqual(['ghost1', 'player']);
});

it('makes a game from either side’s view, in which that side can play on alone', () => {
  const maze = hunt({ playerStrategy: 'greedy' });
  expect(mazeFromView(maze.view()).playGhosts(['right'])).toEqual(maze.playGhosts(['right']));

  const both = hunt();
  both.playGhosts(['up']);
  const turns = mazeFromView(both.view()).play('pass');
  expect(turns.map(({ actor }) => actor)).toEqual(['player', 'ghost1']);
});

describe('the score', () => {
  const answer = (match, side, action) => runToEnd(match.play(side, action));

  /** The ghost takes a life at move 1, of at most 10. */
  function afterOneCatch() {
    const match = createMatch(MAZE, { ...ON_HUNT, seed: GHOST_FIRST });
    match.clockState.maxMoves = 10;
    answer(match, 'ghosts', { ghosts: ['right'] });
    answer(match, 'player', { move: 'left' });
    answer(match, 'ghosts', { ghosts: ['right'] });
    return match;
  }
  function waitUntil(match, at) {
    while (!match.result && match.at < at) {
      const [side] = match.waitingFor;
      answer(match, side, side === 'player' ? { move: 'pass' } : { ghosts: ['up'] });
    }
  }

  it('gives nothing for a life that is not taken, and no win for waiting', () => {
    const match = afterOneCatch();
    waitUntil(match, Infinity);
    expect(resultFor(match, 'ghosts')).toMatchObject({
      secondScore: expect.closeTo(0.3),
      outcome: 'draw',
      endReason: 'max-moves',
    });
  });

  it('counts the lives of a player who fails as taken at that move', () => {
    const match = afterOneCatch();
    waitUntil(match, 4);
    match.resign('player');
    const result = resultFor(match, 'ghosts');
    expect(result).toMatchObject({ secondScore: expect.closeTo(0.3 + 2 * 0.2), outcome: 'win' });
  });

  it.each([
    ['is caught by chase', (match) => waitUntil(match, Infinity), 'loss', 0],
    ['fails too', (match) => match.resign('player'), 'both-lost', 2],
  ])('stays as it was when the ghosts failed, if the player %s', (_, finish, outcome, lives) => {
    const match = afterOneCatch();
    match.resign('ghosts');
    runToEnd(match.playOn());
    finish(match);
    expect(match.state.lives).toBe(lives);
    expect(resultFor(match, 'ghosts')).toMatchObject({
      secondScore: expect.closeTo(0.3),
      outcome,
      endReason: 'resigned',
    });
  });
});

it.each([
  ['a seat that the game lacks', () => ({ ...JSON.parse(createMaze().save()), side: 'ghosts' })],
  [
    'two resignations',
    (save) => ({ ...save, journal: Array(2).fill({ type: 'resign', side: 'ghosts', at: 0 }) }),
  ],
  ['the built-in player’s seat', (save) => ({ ...save, side: 'player' })],
  [
    'no limit for a built-in player',
    (save) => ({ ...save, setup: { ...save.setup, maxMoves: undefined } }),
  ],
  [
    'built-in ghosts with a seat',
    (save) => ({ ...save, setup: { ...save.setup, ghostStrategy: 'pack' } }),
  ],
  [
    'a command by a side that has no seat',
    () => ({
      ...JSON.parse(createMaze().save()),
      journal: [{ type: 'resign', side: 'ghosts', at: 0 }],
    }),
  ],
])('refuses a forged save with %s', (_, edit) => {
  const forged = forgeSave(edit(JSON.parse(hunt({ playerStrategy: 'greedy' }).save())));
  expect(() => loadMaze(JSON.stringify(forged))).toThrow('edited or is damaged');
});
