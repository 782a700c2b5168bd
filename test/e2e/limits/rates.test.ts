import { Client, register } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';
import { MEMORY_CAP, tally, times } from './support.js';

const LIMITS = { perAddressPerMinute: 20 };

/** A few at a time, since each takes a connection of its own. */
async function sendMany(count, send) {
  const responses = [];
  while (responses.length < count) {
    const batch = times(Math.min(20, count - responses.length), (i) => send(responses.length + i));
    responses.push(...(await Promise.all(batch)));
  }
  return responses;
}

function expectLimited({ status, body, headers }, detail) {
  expect([status, body.code]).toEqual([429, 'rate-limited']);
  expect(body.detail).toContain(detail);
  expect(Number(headers['retry-after'])).toBeGreaterThanOrEqual(1);
}

const from = (address, request) => request.set('X-Forwarded-For', address);
const guess = (server) => new Client(server, 'smt_guess').get('/v1/players/me');
const enrol = (server, more) => new Client(server).post('/v1/players', { name: 'Ada', ...more });

describe('with no trusted proxy', () => {
  const server = useServer({ ...MEMORY_CAP, RATE_LIMIT: 1000, REGISTRATION_KEY: 'sesame' }, LIMITS);
  const enrolled = async () =>
    new Client(server, (await enrol(server, { registrationKey: 'sesame' }).expect(201)).body.token);

  it('lets an address fail only so often, and never refuses a valid token or key', async () => {
    const [ada, grace] = [await enrolled(), await enrolled()];
    const war = await ada.create('/v1/galaxies', { opponent: { kind: 'player' } });
    const watch = (key) => new Client(server).get(`${war.url}?watchKey=${key}`);
    const join = (inviteCode) => grace.post(`${war.url}/join`, { inviteCode });
    const failures = [
      () => guess(server),
      () => watch('smw_guess'),
      () => join('smi_guess'),
      () => enrol(server, { registrationKey: 'guess' }),
    ];

    // With no trusted proxy, X-Forwarded-For is ignored.
    const responses = await sendMany(20, (i) => from(`192.0.2.${i}`, failures[i % 4]()));
    expect(tally(responses)).toEqual({ 401: 5, 403: 5, 404: 10 });
    for (const fail of failures) expectLimited(await fail(), '20 failures');

    await ada.get(war.url).expect(200);
    await watch(war.watchKey).expect(200);
    await join(war.inviteCode).expect(200);
    await (await enrolled()).get('/v1/players/me').expect(200);
  });
});

describe('behind a trusted proxy', () => {
  const server = useServer({ ...MEMORY_CAP, RATE_LIMIT: 1000, TRUST_PROXY: 'loopback' }, LIMITS);

  it('lets each forwarded address register only so often', async () => {
    const responses = await sendMany(20, () => from('192.0.2.1', enrol(server)));
    expect(tally(responses)).toEqual({ 201: 20 });
    expectLimited(await from('192.0.2.1', enrol(server)), '20 registrations');
    // The proxy appends the address that it sees to whatever the client claims.
    expectLimited(await from('192.0.2.2, 192.0.2.1', enrol(server)), '20 registrations');

    await from('192.0.2.2', enrol(server)).expect(201);
    const ada = new Client(server, responses[0].body.token);
    await from('192.0.2.1', ada.get('/v1/players/me')).expect(200);
  });

  it('counts failures for each forwarded address', async () => {
    const responses = await sendMany(21, () => from('192.0.2.3', guess(server)));
    expect(tally(responses)).toEqual({ 401: 20, 429: 1 });
    await from('192.0.2.4', guess(server)).expect(401);
  });
});

describe('with a RATE_LIMIT of 3', () => {
  const server = useServer({ ...MEMORY_CAP, RATE_LIMIT: 3 });

  it('refuses a player who is too fast, changes nothing for it, and slows no other', async () => {
    const [ada, grace] = [await register(server), await register(server)];
    const first = await sendMany(3, () => ada.post('/v1/maze-games'));
    expect(tally(first)).toEqual({ 201: 3 });
    const responses = [];
    while (!tally(responses)[429])
      responses.push(...(await sendMany(20, () => ada.post('/v1/maze-games'))));
    const refusal = responses.find(({ status }) => status === 429);
    expectLimited(refusal, '3 requests a second');
    await grace.get('/v1/players/me').expect(200);

    const { body } = await eventually(() => ada.get('/v1/maze-games?limit=500').expect(200));
    expect(body.items).toHaveLength(tally([...first, ...responses])[201]);
  });
});

describe('with a RATE_LIMIT of 0', () => {
  const server = useServer({ ...MEMORY_CAP, RATE_LIMIT: 0 }, LIMITS);

  it('limits no address', async () => {
    expect(tally(await sendMany(21, () => enrol(server)))).toEqual({ 201: 21 });
    expect(tally(await sendMany(21, () => guess(server)))).toEqual({ 401: 21 });
  });
});
