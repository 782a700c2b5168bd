import { execFileSync } from 'node:child_process';
import { createMaze } from '../../src/engine/index.js';
import { MAIN } from '../support/program.js';

function sim(...lines) {
  const input = lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line)));
  const output = execFileSync(process.execPath, [MAIN, 'sim'], { input: input.join('\r\n') });
  return String(output)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

it('creates, steps, clones and drops games, many in one line', () => {
  const settings = { seed: 7, startScreen: 3 };
  const maze = createMaze(settings);
  const [, , [played, stepped], , [gone, kept]] = sim(
    { op: 'create', game: 'a', kind: 'maze', settings },
    { op: 'clone', game: 'a', as: 2 },
    ['play', 'step'].map((op, index) => ({ op, game: ['a', 2][index], move: 'pass' })),
    { op: 'drop', game: 'a' },
    ['a', 2].map((game) => ({ op: 'view', game })),
  );
  expect(played.result).toEqual(maze.play('pass'));
  expect(stepped.result).toMatchObject({ text: String(maze), lives: 3 });
  expect(gone.error.code).toBe('game-not-found');
  expect(kept.result).toEqual(maze.view());
});

it('plays a turn of either game, and tells of refusals and of the end', () => {
  // No mine can be finished in five cycles, so the outputs stay equal.
  const settings = { seed: 7, maxCycles: 5, clock: { mode: 'lockstep', cyclesPerTurn: 5 } };
  const [, moved, , ordered, seen] = sim(
    { op: 'create', game: 1, kind: 'maze' },
    { op: 'turn', game: 1, action: { move: 'pass' } },
    { op: 'create', game: 2, kind: 'galaxy', settings },
    { op: 'turn', game: 2, action: { orders: [{ type: 'conquer', fleetId: 'none' }] } },
    { op: 'view', game: 1, faction: 'red' },
  );
  expect(moved.result).toEqual({ refusals: [], waitingFor: ['player'], result: null });
  expect(ordered.result).toMatchObject({
    refusals: [{ code: 'fleet-not-found', index: 0 }],
    waitingFor: [],
    result: { winner: 'draw', endReason: 'max-cycles' },
  });
  expect(seen.result.moveCount).toBe(1);
});

it('refuses a bad request, and goes on', () => {
  const bad = [
    '{"op":',
    'null',
    { op: 'constructor' },
    { op: 'create', kind: 'maze' },
    { op: 'create', game: 1, kind: 'chess' },
    { op: 'create', game: 1, kind: 'maze', setings: {} },
    { op: 'create', game: 1, kind: 'galaxy', settings: { systems: 0 } },
    { op: 'load', game: 1, kind: 'maze' },
    { op: 'play', game: 1, move: 5 },
  ];
  const [, ...responses] = sim(
    { op: 'create', game: 1, kind: 'maze' },
    ...bad,
    '',
    { op: 'advance', game: 1 },
    { op: 'view', game: 1 },
  );
  expect(responses.pop().result).toMatchObject({ moveCount: 0 });
  expect(responses.map(({ error }) => error.code)).toEqual([
    ...bad.map(() => 'invalid-request'),
    'game-not-found',
  ]);
});

it('sends all its responses, and exits with 0, when the input ends before they are read', () => {
  const responses = sim(...Array(200).fill({ op: 'board' }));
  expect(responses.map(({ result }) => result.screens.length)).toEqual(Array(200).fill(6));
});

it('takes a null field for one that is left out', () => {
  const order = { type: 'build', planetId: 'p1', item: 'mine', fleetId: null, queue: null };
  const settings = { seed: 7, systems: null, clock: { mode: 'lockstep', cyclesPerTurn: null } };
  const [, moved, , ordered, given] = sim(
    { op: 'create', game: 1, kind: 'maze', settings: null, view: null },
    { op: 'turn', game: 1, faction: null, action: { move: 'pass', note: null, moves: null } },
    { op: 'create', game: 2, kind: 'galaxy', settings },
    { op: 'turn', game: 2, action: { orders: [order], move: null } },
    { op: 'give', game: 2, faction: 'red', orders: [{ ...order, queue: true }] },
  );
  expect([moved, ordered]).toMatchObject(Array(2).fill({ result: { refusals: [] } }));
  expect(given.result).toMatchObject([{ type: 'build', buildId: expect.any(String) }]);
});

it('escapes the line and paragraph separators in what it writes', () => {
  const name = 'Bo\u2028b\u2029';
  const create = { op: 'create', game: 1, kind: 'maze', settings: { name } };
  const input = JSON.stringify([create, { op: 'view', game: 1 }]);
  const output = String(execFileSync(process.execPath, [MAIN, 'sim'], { input }));
  expect(output).toMatch(/^.+\n$/);
  expect(JSON.parse(output)[1].result.name).toBe(name);
});

it('ends a line only at a line feed', () => {
  const game = 'a\u2028b\u2029c';
  const responses = sim({ op: 'create', game, kind: 'maze' }, { op: 'step', game });
  expect(responses).toMatchObject([{ result: null }, { result: { lives: 3 } }]);
});
