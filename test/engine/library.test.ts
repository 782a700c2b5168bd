import { readdirSync, readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import {
  createGalaxy,
  createMaze,
  loadGalaxy,
  loadMaze,
  mazeFromView,
  readBoard,
  Refusal,
} from '../../src/engine/index.js';
import { generateBoard } from '../../src/engine/maze/board/index.js';

const PORTALS = { screens: [{ rows: ['#######', '# &  &#', '#*    #', '#######'] }] };

function codeOf(act) {
  try {
    act();
  } catch (error) {
    return error instanceof Refusal ? error.code : error;
  }
}

it('runs where there is no Node', async () => {
  const { outputFiles } = await build({
    entryPoints: ['dist/src/engine/index.js'],
    bundle: true,
    platform: 'browser',
    globalName: 'engine',
    write: false,
  });
  const play =
    'engine.loadGalaxy(engine.createGalaxy().save()).view().cycle + engine.createMaze().view().lives';
  const globals = { crypto, TextEncoder, TextDecoder, structuredClone };
  expect(runInNewContext(`${outputFiles[0].text};${play}`, globals)).toBe(3);
});

it('keeps a wall that appears in a clone out of its source', () => {
  const maze = createMaze({ board: PORTALS, seed: 1 });
  const clone = maze.clone();
  clone.play('left');
  expect(clone.view().rows[1]).toBe('#    ##');
  expect(maze.view().rows[1]).toBe('# &  &#');
  for (const move of ['down', 'right', 'right']) maze.play(move);
  expect(maze.view().legalMoves).toContain('up');
});

it('shares nothing with its settings or its views', () => {
  const board = readBoard('5 3\n#####\n# **#\n#####\n');
  const games = [createMaze({ board }), createGalaxy({ seed: 1 })];
  const saves = games.map((game) => game.save());
  board.screens[0].rows[1] = '#####';
  games[0].view().rows[1] = '#####';
  for (const game of games) game.view().setup.seed++;
  expect(games.map((game) => game.save())).toEqual(saves);
});

it('takes undefined as not given', () => {
  expect(createGalaxy({ seed: 1, systems: undefined }).view()).toEqual(
    createGalaxy({ seed: 1 }).view(),
  );
});

it('plays on from a view as the game does, given its seed', () => {
  const maze = createMaze({ seed: 3, startScreen: 4 });
  const copy = mazeFromView(
    { ...maze.view(), setup: { ...maze.view().setup, seed: 0, seedHidden: true } },
    { seed: 3 },
  );
  const { screenCount, ...position } = maze.view();
  expect(copy.view()).toMatchObject(position);
  expect(copy.play('pass')[0]).toEqual(maze.play('pass')[0]);
  expect(codeOf(() => copy.save())).toBe('invalid-request');
});

it('lets both sides be played, and shows each only what it knows', () => {
  const war = createGalaxy({ seed: 1, opponent: { kind: 'player' }, visibility: 'sealed' });
  const before = war.view('red');
  war.give('blue', [{ type: 'build', planetId: before.factions.blue.capitalId, item: 'corvette' }]);
  expect(war.view('red')).toEqual(before);
  expect(war.view('blue').planets).not.toEqual(before.planets);
});

it("reads release 1.0's saves, and writes them with the same hash", () => {
  const folder = new URL('../fixtures/1.0/', import.meta.url);
  const saves = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.json'))
    .map((name) => readFileSync(new URL(name, folder), 'utf8'))
    .filter((text) => text.startsWith('{"format":"starmaze-save"'));
  expect(saves.length).toBeGreaterThan(1);
  for (const text of saves) {
    const { kind, hash, name, setup } = JSON.parse(text);
    const game = (kind === 'maze' ? loadMaze : loadGalaxy)(text);
    expect(JSON.parse(game.save())).toMatchObject({ hash, name, setup });
  }
});

it('generates a board from its seed', () => {
  const maze = createMaze({ seed: 7, size: 11, screens: 2 });
  expect(JSON.parse(maze.save()).world.screens).toEqual(
    generateBoard({ seed: 7, size: 11, screens: 2 }),
  );
  const { seed, rows } = createMaze({ screens: 1 }).view();
  expect([rows]).toEqual(generateBoard({ seed, screens: 1 }));
});

it.each([
  [createMaze({ seed: 7, startScreen: 2 }), loadMaze, (maze) => maze.play('pass')],
  [createGalaxy({ seed: 7, visibility: 'fog' }), loadGalaxy, (war) => war.advance()],
])('loads a save at any moment, from which it plays on as it did (%#)', (game, load, step) => {
  const saves = Array.from({ length: 6 }, () => [game.save(), step(game)][0]);
  const file = game.save();
  saves.forEach((save, at) => {
    const loaded = load(file, { at });
    expect(loaded.save()).toBe(save);
    for (let moment = at; moment < saves.length; moment++) step(loaded);
    expect(loaded.save()).toBe(file);
  });
  expect(codeOf(() => load(file, { at: 7 }))).toBe('moment-not-reached');
});

const view = createMaze({ startScreen: 2 }).view();

it.each([
  () => createMaze(null),
  () => createMaze({ board: 'classic' }),
  () => createMaze({ board: 7 }),
  () => createMaze({ board: { screens: [null] } }),
  () => createMaze().play(),
  () => createGalaxy().give('blue', []),
  () => createGalaxy().give('red', { type: 'conquer' }),
  () => createGalaxy().advance(0.5),
  () => createGalaxy().view('green'),
  () => readBoard(5),
  () => readBoard('', { legend: 'x' }),
  () => loadMaze({}),
  () => loadMaze(createMaze().save(), { at: -1 }),
  () => createMaze({ size: 8 }),
  () => createMaze({ screens: 0 }),
  () => createMaze({ screens: 2, startScreen: 3 }),
  () => createMaze({ size: 9, board: PORTALS }),
  () => mazeFromView({}),
  () => mazeFromView({ ...view, player: { x: 500, y: 0 } }),
  () => mazeFromView({ ...view, turnOrder: ['player', 'player'] }),
  () => mazeFromView(view, { seed: -1 }),
])('refuses bad input (%#)', (act) => {
  expect(codeOf(act)).toBe('invalid-request');
});
