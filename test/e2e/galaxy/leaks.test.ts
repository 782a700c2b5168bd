import { Random } from '../../../src/engine/random.js';
import { TWIN_MAP, twinRounds } from '../../engine/galaxy/visibility/twins.js';
import { Client, register } from '../../support/client.js';
import { operations, resolve } from '../../support/contract.js';
import { openStream } from '../../support/events.js';
import { useServer } from '../../support/server.js';
import { byOwnRoute, inList, ROUTES } from './orders.js';
import { duel, warOf } from './seat.js';

// Two duels differ only in what blue does in secret. Red sends both the same requests, on every
// route of openapi.yaml, and must get the same responses. A new route is walked without being named.

const server = useServer();

/** Routes that never read a stored galaxy on a player's behalf. */
const UNRELATED = /^\/(health|metrics|v1\/(boards|maze-games|battles|rules|tournaments))\b/;

/** Routes that are left out of the walk, and why. */
const NOT_WALKED = {
  register: 'It has no caller yet.',
  replaceToken: 'It returns only a new token.',
  createGalaxy: 'It starts another game.',
  importGalaxy: 'It starts another game.',
  resignGalaxy: 'It ends the game, which then shows everything.',
  deleteGalaxy: 'It ends the game.',
  streamGalaxy: 'It is followed from the first round to the last.',
};

const isOrder = ({ method, path }) =>
  Object.values(ROUTES).some((route) => route[0] === method && path.endsWith(route[1]));

/** The orders' own routes are left out here because each round gives red's orders through them. */
const WALKED = operations.filter(
  (operation) =>
    !UNRELATED.test(operation.path) && !NOT_WALKED[operation.operationId] && !isOrder(operation),
);

/** Bodies for the routes whose example would move the clock. The others send their first example. */
const BODIES = {
  advanceGalaxy: ({ cycle }) => [{ untilCycle: cycle }],
  giveOrders: ({ orders }) => [
    { orders: [], after: 0 },
    { orders: [], advance: 60, dryRun: true },
    { orders, advance: 5, dryRun: true },
    // A dry run must not let red scout for nothing.
    { orders: [{ type: 'dispatch', fleetId: 'f3', planetId: 'p8' }], advance: 40, dryRun: true },
  ],
};

/** The value as text, without the ids, keys and times of day in which any two games differ. */
const anonymous = (value) =>
  JSON.stringify(value)
    .replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, 'ID')
    .replace(/\bsm[a-z]_[\w-]+/g, 'KEY')
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME');

/** One of the two duels, with all that red has been told in it. */
class Twin {
  responses = [];

  static async start(visibility) {
    const players = [await register(server, 'Red'), await register(server, 'Blue')];
    const { red, blue } = await duel(...players, { map: TWIN_MAP, seed: 1, visibility });
    const stream = await openStream(players[0], `${red.url}/stream`);
    return Object.assign(new Twin(), { red, blue, stream });
  }

  async note(what, request) {
    const { status, headers, body, text } = await request;
    const { requestId, ...rest } = body;
    const response = {
      status,
      etag: headers.etag?.replace(this.red.opening.id.slice(-8), 'ID'),
      body: headers['content-type']?.includes('json') ? rest : text,
    };
    this.responses.push([what, anonymous(response)]);
  }

  /** Reads the past and the present, by token and by watch key, and tries every other method once. */
  async walk(choices) {
    for (const operation of WALKED) {
      for (const url of urlsOf(operation, choices)) {
        const send = (client, suffix, body) =>
          this.note(
            `${operation.method} ${url}${suffix && ' by watch key'} ${JSON.stringify(body) ?? ''}`,
            client.request(
              operation.method,
              url.replace('{id}', this.red.opening.id) + suffix,
              body,
            ),
          );
        for (const body of BODIES[operation.operationId]?.(choices) ?? [exampleOf(operation)]) {
          await send(this.red.client, '', body);
        }
        if (takes(operation, 'watchKey') && url.endsWith('?')) {
          const { watchKey } = await this.red.read();
          await send(new Client(server), `watchKey=${watchKey}`);
        }
      }
    }
  }
}

const takes = ({ parameters = [] }, name) => parameters.some((each) => resolve(each).name === name);

const exampleOf = ({ requestBody }) =>
  Object.values(resolve(requestBody)?.content['application/json'].examples ?? {})[0]?.value;

function urlsOf(operation, { ids, past }) {
  let paths = [operation.path];
  for (const [, name] of operation.path.matchAll(/{(\w+)}/g)) {
    if (name === 'id' && operation.path.startsWith('/v1/galaxies/')) continue;
    if (!ids[name])
      throw new Error(`Give ${operation.operationId} ids to try, or add it to NOT_WALKED.`);
    paths = paths.flatMap((path) => ids[name].map((id) => path.replace(`{${name}}`, id)));
  }
  const queries = [
    '',
    takes(operation, 'at') && `at=${past}`,
    takes(operation, 'seenBy') && 'seenBy=blue',
    takes(operation, 'limit') && 'limit=2',
    takes(operation, 'sort') && 'sort=updatedAt',
  ].filter((query) => query !== false);
  return paths.flatMap((path) => queries.map((query) => `${path}?${query}`));
}

/** What to ask about: mostly things of blue's, and among them a fleet that may be in one twin only. */
async function choose(twin, orders, random) {
  const { cycle, fleets } = await twin.blue.read();
  const fleetIds = fleets.filter(({ faction }) => faction === 'blue').map(({ id }) => id);
  const ids = {
    systemId: [random.pick(['s2', 's3'])],
    planetId: ['p4', random.pick(['p5', 'p7', 'p8', 'p9'])],
    fleetId: [fleetIds.at(-1), random.pick(fleetIds)],
  };
  return { cycle, orders, ids, past: random.between(0, cycle) };
}

it.each([
  ['sealed', 1, 3],
  ['fog', 3, 9],
])(
  'red cannot tell apart two %s duels that differ in secret (seed %i, %i rounds)',
  async (visibility, seed, count) => {
    const random = new Random(seed, 'walk');
    const twins = [await Twin.start(visibility), await Twin.start(visibility)];
    const inBoth = (act) => Promise.all(twins.map(act));

    for (const [index, round] of twinRounds(seed, visibility, count).entries()) {
      await inBoth(async (twin, i) => {
        // Blue's secret orders must not even move red's time of last change.
        const before = await twin.red.read();
        for (const order of round.secret[i]) await inList(twin.blue, order).expect(200);
        await twin.blue.give(round.blue);
        expect(await twin.red.read()).toEqual(before);

        for (const [n, order] of round.red.entries()) {
          await twin.note(JSON.stringify(order), (n % 4 ? byOwnRoute : inList)(twin.red, order));
        }
      });
      if (index % 4 === 0 || index === count - 1) {
        const choices = await choose(twins[0], round.red.slice(0, 2), random);
        await inBoth((twin) => twin.walk(choices));
      }
      if (round.cycles === 0) continue;
      await inBoth(async (twin) => {
        await twin.blue.advance({ cycles: round.cycles });
        await twin.note('advance', twin.red.request('POST', '/advance', { cycles: round.cycles }));
      });
    }

    const [first, second] = twins;
    first.responses.forEach((response, i) => expect(second.responses[i]).toEqual(response));
    const [one, other] = await inBoth(async ({ blue }) => warOf(await blue.read()));
    expect(one).not.toEqual(other);

    // A stream may skip states, so the two are compared wherever both sent the same version.
    const streams = await inBoth(async (twin) => {
      const { version } = await twin.red.read();
      const reports = await twin.red.feed();
      await twin.stream.first('state', (state) => state.version === version);
      await twin.stream.until(() => twin.stream.all('report').length === reports.length);
      twin.stream.close();
      const states = twin.stream.all('state');
      expect(new Set(states.map((state) => state.version)).size).toBe(states.length);
      return {
        reports: anonymous(twin.stream.all('report')),
        states: new Map(states.map((state) => [state.version, anonymous(state)])),
      };
    });
    expect(streams[1].reports).toBe(streams[0].reports);
    for (const [version, state] of streams[0].states) {
      expect(streams[1].states.get(version) ?? state).toBe(state);
    }
  },
  60_000,
);
