import fc from 'fast-check';
import {
  CLASSIC,
  GHOST_STRATEGIES,
  ghostStrategies,
  Maze,
  MOVES,
  Round,
} from '../../../src/engine/maze/index.js';
import { mazeFrom, playAll } from './maze-from.js';

/** Any screen at all, however useless: from all walls to all portals, with one cookie or more. */
const screen = fc
  .tuple(
    fc.integer({ min: 3, max: 7 }),
    fc.integer({ min: 3, max: 7 }),
    fc.constantFrom('#', '&', '#&', '   #&', '  ##*&', '    #*', '### *'),
  )
  .chain(([width, height, palette]) =>
    fc
      .tuple(
        fc.array(fc.constantFrom(...palette), { minLength: 49, maxLength: 49 }),
        fc.nat(width * height - 1),
      )
      .map(([symbols, cookie]) => symbols.with(cookie, '*').join(''))
      .map((text) => Array.from({ length: height }, (_, y) => text.substr(y * width, width))),
  );

const game = fc.record({
  setup: fc.record({
    screens: fc.oneof(
      { weight: 5, arbitrary: fc.array(screen, { minLength: 6, maxLength: 6 }) },
      { weight: 1, arbitrary: fc.constant(CLASSIC) },
    ),
    seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
    startScreen: fc.integer({ min: 1, max: 6 }),
  }),
  strategy: fc.constantFrom(...GHOST_STRATEGIES).map((name) => ghostStrategies[name]),
  moves: fc.array(fc.constantFrom(...MOVES), { minLength: 5, maxLength: 25 }),
});

const forAnyGame = (check) => fc.assert(fc.property(game, check), { seed: 1, numRuns: 150 });

/** Goes through the game turn by turn. `onTurn` gets each move, and must play it. */
function playOut({ setup, strategy, moves }, onTurn) {
  const maze = new Maze(setup);
  const pending = [...moves];
  while (maze.status === 'playing' && pending.length > 0) {
    onTurn(maze, maze.actor === 'player' ? pending.shift() : strategy.choose(maze));
  }
  return maze;
}

function viewOf(maze) {
  const { actor, status, cookiesLeft, cookiesReachable, legalMoves, rows, player, ghosts } = maze;
  const shown = { actor, status, cookiesLeft, cookiesReachable, legalMoves, rows, player, ghosts };
  return JSON.stringify([shown, maze.snapshot()]);
}

describe('any game', () => {
  it('goes on from a snapshot of any turn just as it does live, ghosts included', () => {
    forAnyGame((game) => {
      playOut(game, (live, move) => {
        const restored = Maze.restore(game.setup, JSON.parse(JSON.stringify(live.snapshot())));
        expect(viewOf(restored)).toBe(viewOf(live));
        if (live.actor !== 'player') expect(game.strategy.choose(restored)).toBe(move);
        expect(restored.play(move)).toEqual(live.play(move));
        expect(viewOf(restored)).toBe(viewOf(live));
      });
    });
  });

  it('replays from its recorded moves, without the ghosts’ strategy', () => {
    forAnyGame((game) => {
      const [live, replay] = [new Maze(game.setup), new Maze(game.setup)];
      // The first round has no move of the player: it is the ghosts' turns before that move.
      for (const move of [undefined, ...game.moves]) {
        if (live.status !== 'playing') break;
        const [played, replayed] = [live, replay].map((maze) =>
          move ? new Round(maze).play(move) : new Round(maze),
        );
        Array.from(played.playGhosts(game.strategy));
        replayed.replayGhosts(played.ghosts);
        expect([replayed.turns, replayed.events]).toEqual([played.turns, played.events]);
      }
      expect(viewOf(replay)).toBe(viewOf(live));
    });
  });

  it('never gets back a cookie, a portal or a life, nor leaves the player under a ghost', () => {
    const count = (maze, symbol) => maze.rows.join('').split(symbol).length - 1;
    forAnyGame((game) => {
      playOut(game, (maze, move) => {
        const { screen, lives, cookiesLeft } = maze;
        const portals = count(maze, '&');
        const { effects } = maze.play(move).turn;
        expect(maze.lives).toBe(lives - effects.includes('caught'));
        expect(count(maze, '*')).toBe(maze.cookiesLeft);
        expect(count(maze, '&')).not.toBe(1);
        if (maze.status === 'playing') expect(maze.ghosts).not.toContainEqual(maze.player);
        if (maze.screen !== screen) return;
        expect(maze.cookiesLeft).toBe(cookiesLeft - effects.includes('cookie'));
        expect(count(maze, '&')).toBeLessThanOrEqual(portals);
      });
    });
  });
});

describe('a snapshot', () => {
  it('keeps its stored form', () => {
    const maze = mazeFrom(['@*&**', '#####', '% & *']);
    playAll(maze, 'right up right');
    expect(JSON.stringify(maze.snapshot())).toBe(
      '{"screen":1,"moveCount":2,"turnCount":3,"score":20,"lives":3,"endReason":null,' +
        '"order":[0,1],"next":1,"cells":[12,10],"gone":"30"}',
    );
  });

  it('shares nothing with the game, and neither do the rows handed out', () => {
    const setup = { screens: CLASSIC, seed: 0, startScreen: 1 };
    const maze = new Maze(setup);
    const [snapshot, rows] = [maze.snapshot(), maze.rows];
    const before = JSON.stringify([snapshot, rows, CLASSIC]);
    playAll(maze, 'up up');
    playAll(Maze.restore(setup, snapshot), 'up up');
    expect(JSON.stringify([snapshot, rows, CLASSIC])).toBe(before);
  });
});
