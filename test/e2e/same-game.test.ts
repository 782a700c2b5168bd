import fc from 'fast-check';
import {
  createGalaxy,
  createMaze,
  galaxyFromView,
  loadGalaxy,
  loadMaze,
  readBoard,
} from '../../src/engine/index.js';
import { register } from '../support/client.js';
import { useServer } from '../support/server.js';

const SEED = fc.nat(2 ** 32 - 1);
const SAVED_ONLY = [
  'id',
  'version',
  'createdAt',
  'updatedAt',
  'players',
  'origin',
  'watchKey',
  'clock',
  'forfeitAt',
];

const server = useServer();
let ada;
beforeAll(async () => (ada = await register(server)));

const asJson = (value) => JSON.parse(JSON.stringify(value));
const unsaved = (view) =>
  Object.fromEntries(Object.entries(view).filter(([key]) => !SAVED_ONLY.includes(key)));

/** Expects the library to refuse what the server refused, in its words, or to give what it gave. */
function expectSame({ ok, body }, act, pick) {
  let outcome;
  try {
    outcome = asJson(act());
  } catch ({ code, message, errors }) {
    outcome = asJson({ code, detail: message, errors });
  }
  expect(outcome).toEqual(
    ok ? pick(body) : { code: body.code, detail: body.detail, errors: body.errors ?? [] },
  );
}

async function expectSameSave(url, game, load) {
  const { text } = await ada.get(`${url}/export`);
  expect(game.save()).toBe(text);
  expect(asJson(load(text).view())).toEqual(asJson(game.view()));
  expect(load(text).save()).toBe(text);
  const imported = await ada.create(url.replace(/[^/]+$/, 'import'), JSON.parse(game.save()));
  expect(imported.status).toBe(game.view().status);
}

it('plays the maze that the server plays', async () => {
  const settings = fc.record(
    {
      seed: SEED,
      ghostStrategy: fc.constantFrom('random', 'chase', 'pack'),
      startScreen: fc.integer({ min: 1, max: 6 }),
    },
    { requiredKeys: ['seed'] },
  );
  const move = fc.constantFrom('up', 'down', 'left', 'right', 'pass', 'LEFT', 'back');
  const property = fc.asyncProperty(
    settings,
    fc.array(move, { minLength: 40, maxLength: 60 }),
    async (given, moves) => {
      const { url } = await ada.create('/v1/maze-games', asJson(given));
      let maze = createMaze(given);
      for (const move of moves) {
        // The game goes on in a clone, while its source is played differently.
        const source = maze;
        maze = source.clone();
        if (source.view().status === 'playing') source.play('right');
        expectSame(
          await ada.post(`${url}/moves`, { move }),
          () => [maze.play(move), maze.view()],
          ({ turns, game }) => [turns, unsaved(game)],
        );
      }
      await expectSameSave(url, maze, loadMaze);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
});

/** Orders that are often legal, and sometimes refused or malformed. */
function orderFor({ planets, fleets, factions }, [kind, which]) {
  const planetId = planets[which % planets.length].id;
  const fleetId = fleets.find(({ faction }) => faction === 'red')?.id ?? 'none';
  const item = ['mine', 'corvette', 'corvette', 'castle'][which % 4];
  return [
    { type: 'build', planetId: factions.red.capitalId, item, queue: true },
    { type: 'aid', planetId, materials: which },
    { type: 'dispatch', fleetId, planetId, conquer: true },
  ][kind];
}

it('plays the galaxy that the server plays', async () => {
  const settings = fc.record({
    seed: SEED,
    systems: fc.integer({ min: 3, max: 5 }),
    maxCycles: fc.constantFrom(60, 5000),
    visibility: fc.constantFrom('open', 'sealed', 'fog'),
    opponent: fc.record({
      kind: fc.constant('computer'),
      level: fc.constantFrom('easy', 'hard', 'master'),
    }),
    clock: fc.constantFrom({ mode: 'lockstep' }, { mode: 'lockstep', cyclesPerTurn: 15 }),
  });
  const turn = fc.tuple(
    fc.array(fc.tuple(fc.nat(2), fc.nat(60)), { maxLength: 3 }),
    fc.integer({ min: 1, max: 40 }),
  );
  const property = fc.asyncProperty(
    settings,
    fc.array(turn, { minLength: 8, maxLength: 12 }),
    async (given, turns) => {
      const { url } = await ada.create('/v1/galaxies', asJson(given));
      let war = createGalaxy(asJson(given));
      let after = 0;
      for (const [choices, advance] of turns) {
        const orders = choices.map((choice) => orderFor(war.view(), choice));
        expectSame(
          await ada.post(`${url}/orders`, { orders }),
          () => war.give('red', orders),
          ({ results }) => results,
        );
        war = war.clone();
        const response = await ada.post(`${url}/orders`, { orders: [], advance, after });
        expectSame(
          response,
          () => [war.advance(advance).red, war.view('red')],
          ({ reports, galaxy }) => [
            reports.items.map(({ seq, time, ...report }) => report),
            unsaved(galaxy),
          ],
        );
        after = response.body.reports?.items.at(-1)?.seq ?? after;
      }
      await expectSameSave(url, war, loadGalaxy);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 10, endOnFailure: true });
});

it("makes a galaxy from the server's view, and loads a save at the server's moment", async () => {
  const { url } = await ada.create('/v1/galaxies', { seed: 3, clock: { mode: 'lockstep' } });
  const { galaxy } = await ada.ok('POST', `${url}/orders`, { orders: [], advance: 400 });
  const turn = { orders: [], advance: 100, dryRun: true };
  const forecast = (await ada.ok('POST', `${url}/orders`, turn)).galaxy;
  const war = galaxyFromView(galaxy);
  war.advance(100);
  expect(asJson({ ...war.view(), setup: galaxy.setup })).toEqual(unsaved(forecast));

  const loaded = loadGalaxy((await ada.get(`${url}/export`)).text, { at: 200 });
  expect(asJson(loaded.view())).toEqual(unsaved(await ada.ok('GET', `${url}?at=200`)));
});

it.each([
  ['maze-games', createMaze, { seed: -1, colour: 'red' }],
  ['maze-games', createMaze, { startScreen: 7 }],
  ['maze-games', createMaze, []],
  ['galaxies', createGalaxy, { opponent: { kind: 'computer', level: 'genius' } }],
  ['galaxies', createGalaxy, { planetSizes: { min: 9, max: 5 } }],
  ['galaxies', createGalaxy, { map: { systems: [] } }],
  [
    'maze-games/import',
    (save) => loadMaze(JSON.stringify(save)),
    { ...JSON.parse(createMaze({ seed: 1 }).save()), at: 1 },
  ],
  ['galaxies/import', (save) => loadGalaxy(JSON.stringify(save)), { format: 'other' }],
  ['boards', ({ text }) => readBoard(text), { text: '5 3\n#####\n#?**#\n#####\n' }],
])('refuses bad input to %s in the words of the server (%#)', async (path, act, input) => {
  const response = await ada.post(`/v1/${path}`, input);
  expect(response.ok).toBe(false);
  expectSame(response, () => act(input));
});
