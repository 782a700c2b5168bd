import jsonPatch from 'fast-json-patch';
import { createClient } from '../../../src/client/index.js';
import { register } from '../../support/client.js';
import { openStream } from '../../support/events.js';
import { useServer } from '../../support/server.js';

const server = useServer();
let ada;
beforeAll(async () => (ada = await register(server)));

const LARGEST = { systems: 8, planetsPerSystem: { min: 10, max: 10 } };
const WAR = {
  ...LARGEST,
  seed: 1,
  clock: { mode: 'lockstep' },
  opponent: { kind: 'computer', level: 'hard' },
};
const advance = (war, cycles) => ada.ok('POST', `${war.url}/advance`, { cycles });

/** Every state that a delta stream has led to. Each patch is checked strictly as it is applied. */
function statesOf(stream) {
  const states = stream.all('state');
  expect(states.length).toBeLessThanOrEqual(1);
  for (const patch of stream.all('patch')) {
    states.push(jsonPatch.applyPatch(states.at(-1), patch, true, false).newDocument);
  }
  return states;
}

const untilState = (stream, { version }) =>
  stream.until(() => statesOf(stream).find((state) => state.version === version));

it.each(['open', 'fog'])(
  'patches an %s galaxy into each real state, to its end',
  async (visibility) => {
    const war = await ada.create('/v1/galaxies', { ...WAR, systems: 2, visibility });
    const stream = await openStream(ada, `${war.url}/stream?delta=true`);
    expect(await untilState(stream, war)).toEqual(war);
    for (const cycles of [1, 1, 30, 100, 1, 200]) {
      const real = await advance(war, cycles);
      expect(await untilState(stream, real)).toEqual(real);
    }
    const ended = await ada.ok('POST', `${war.url}/resign`);
    expect(await untilState(stream, ended)).toEqual(ended);
    stream.close();
  },
);

it('patches a maze, between its turns and reports', async () => {
  const maze = await ada.create('/v1/maze-games', { seed: 1, startScreen: 5 });
  const stream = await openStream(ada, `${maze.url}/stream?delta=true`);
  await stream.first('state');
  const { game } = await ada.ok('POST', `${maze.url}/moves`, { moves: Array(40).fill('pass') });
  expect(await untilState(stream, game)).toEqual(game);
  expect(stream.all('turns')).toHaveLength(game.moveCount);
  stream.close();
});

it('brings a reader who has fallen behind to the real state', async () => {
  const war = await ada.create('/v1/galaxies', WAR);
  const stream = await openStream(ada, `${war.url}/stream?delta=true`);
  await stream.first('state');
  stream.response.pause();
  const responses = await Promise.all(Array.from({ length: 30 }, () => advance(war, 5)));
  stream.response.resume();

  const real = new Map([war, ...responses].map((state) => [state.version, state]));
  await untilState(stream, await ada.ok('GET', war.url));
  for (const state of statesOf(stream)) expect(state).toEqual(real.get(state.version));
  stream.close();
});

it('gives the client library the real states, compressed and across a restart', async () => {
  const war = await ada.create('/v1/galaxies', WAR);
  const headers = { Authorization: `Bearer ${ada.token}` };
  const response = await fetch(`${server.url}${war.url}/stream?delta=true`, { headers });
  expect(response.headers.get('Content-Encoding')).toBe('gzip');
  await response.body.cancel();

  const events = createClient({ url: server.url, token: ada.token }).stream('galaxies', war.id);
  async function expectState(real) {
    let event;
    do event = (await events.next()).value;
    while (event.type !== 'state' || event.data.version < real.version);
    expect(event.data).toEqual(real);
    event.data.planets.length = 0;
  }
  await expectState(war);
  await expectState(await advance(war, 50));
  await server.restart();
  await expectState(await advance(war, 50));
  await expectState(await advance(war, 1));
  await events.return();
});
