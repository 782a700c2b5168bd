import { randomBytes } from 'node:crypto';
import { Client, faults, refusal } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';

const registrationKey = 'open-sesame';
const ME = '/v1/players/me';
const server = useServer({ REGISTRATION_KEY: registrationKey, LOG_LEVEL: 'trace' });
const nobody = new Client(server);

const signUp = (name) => nobody.create('/v1/players', { name, registrationKey });
const newPlayer = async () => new Client(server, (await signUp('Ada')).token);

describe('registering', () => {
  it('gives an id, a token, and a Location at which the token finds them', async () => {
    const { id, name, token, url } = await signUp('Ada');
    expect(name).toBe('Ada');
    await new Client(server, token).get(url).expect(200, { id, name });
  });

  it('lets two players have one name', async () => {
    const [first, second] = [await signUp('Twin'), await signUp('Twin')];
    expect(second.id).not.toBe(first.id);
    expect(second.token).not.toBe(first.token);
  });

  it.each(["Robert'); DROP TABLE players;--", '<b>$1 :name ?</b>', '👻'.repeat(100)])(
    'keeps a name as text (%#)',
    async (name) => {
      const { token } = await signUp(name);
      expect(await new Client(server, token).ok('GET', ME)).toMatchObject({ name });
    },
  );

  it.each([undefined, '', ' ', 7, 'two\nlines', '\u001b[2J', 'x'.repeat(101)])(
    'refuses the name %j',
    async (name) => {
      expect(await faults(nobody.post('/v1/players', { name, registrationKey }))).toEqual([
        '/name',
      ]);
    },
  );

  it.each([undefined, '', 'open', 'OPEN-SESAME'])(
    'refuses the registration key %j',
    async (key) => {
      const request = nobody.post('/v1/players', { name: 'Intruder', registrationKey: key });
      await refusal(request, 403, 'wrong-registration-key');
      expect(await server.database.query("SELECT id FROM players WHERE name = 'Intruder'")).toEqual(
        [],
      );
    },
  );
});

describe('a token', () => {
  it('counts only after "Bearer", in any letter case', async () => {
    const { token } = await signUp('Ada');
    await nobody.get(ME).set('Authorization', `bEARER ${token}`).expect(200);
    for (const header of [
      token,
      `Basic ${token}`,
      `Bearer ${token} x`,
      `Bearer ${token}x`,
      'Bearer',
      '',
    ]) {
      await refusal(nobody.get(ME).set('Authorization', header), 401, 'unauthorized');
    }
  });

  it('stops working as soon as it is replaced, and the new one has its games', async () => {
    const ada = await newPlayer();
    const game = await ada.create('/v1/maze-games');
    const { token, ...me } = await ada.ok('POST', `${ME}/token`);
    await refusal(ada.get(ME), 401, 'unauthorized');
    await new Client(server, token).get(ME).expect(200, me);
    await new Client(server, token).get(game.url).expect(200);
  });

  it('can be replaced by one that the player has made, if that is long and new', async () => {
    const [ada, bob] = [await newPlayer(), await newPlayer()];
    for (const token of ['smt_short', 'x'.repeat(36), 7, ada.token, bob.token]) {
      expect(await faults(ada.post(`${ME}/token`, { token }))).toEqual(['/token']);
    }
    const me = await ada.ok('GET', ME);
    const token = `smt_${randomBytes(24).toString('base64url')}`;
    await ada.post(`${ME}/token`, { token }).expect(200, { ...me, token });
    await refusal(ada.get(ME), 401, 'unauthorized');
    await new Client(server, token).get(ME).expect(200, me);
  });

  it('is stored only as a hash, which is no token', async () => {
    const { id, token } = await signUp('Ada');
    const [row] = await server.database.query(`SELECT * FROM players WHERE id = '${id}'`);
    expect(JSON.stringify(row)).not.toContain(token.slice(4));
    await new Client(server, row.tokenHash).get(ME).expect(401);
  });
});

it('logs each request as a line of JSON, with no token or key in it', async () => {
  const ada = await newPlayer();
  const { url, watchKey } = await ada.create('/v1/maze-games');
  const war = await ada.create('/v1/galaxies', { opponent: { kind: 'player' } });
  await nobody.get(`${url}?watchKey=${watchKey}`).expect(200);
  await nobody.requestUnknown('GET', `${url}/nothing?watchKey=${watchKey}`).expect(404);
  await nobody.requestUnknown('GET', `${url}/%?watchKey=${watchKey}`);
  // Slips of a client's author: & for ?, and a secret in place of an id.
  await nobody.get(`${url}&watchKey=${watchKey}`).expect(401);
  await ada.get(`/v1/maze-games/${ada.token}`).expect(404);
  await ada.get(`${war.url}?inviteCode=${war.inviteCode}`).expect(200);
  await ada.post(`${url}/moves`, `{"token":"${ada.token}"`).expect(400);
  const { id, token } = await ada.ok('POST', `${ME}/token`);
  await new Client(server, token).get('/v1/boards/last').expect(404);

  await eventually(() => expect(server.output).toMatch(/\/v1\/boards\/last.*\n/));
  const last = server.output.split('\n').find((line) => line.includes('/v1/boards/last'));
  expect(JSON.parse(last)).toMatchObject({ level: 'info', method: 'GET', status: 404, player: id });
  const secrets = [ada.token, token, watchKey, war.inviteCode, registrationKey];
  expect(secrets.filter((secret) => server.output.includes(secret))).toEqual([]);
});
