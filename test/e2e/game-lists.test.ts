import { allItems, faults, register } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { useServer } from '../support/server.js';
import { arena } from './galaxy/arena.js';
import { build } from './galaxy/orders.js';
import { duel, LOCKSTEP, start } from './galaxy/seat.js';

const server = useServer();

const namesIn = async (client, url) => (await client.ok('GET', url)).items.map(({ name }) => name);

describe.each([
  { url: '/v1/maze-games', setup: {}, command: ['moves', { move: 'pass' }], over: 'lost' },
  {
    url: '/v1/galaxies',
    setup: { map: arena(), clock: LOCKSTEP },
    command: ['advance', {}],
    over: 'finished',
  },
])('$url', ({ url, setup, command: [route, body], over }) => {
  async function playerWith(...names) {
    const client = await register(server);
    const games = {};
    for (const name of names) games[name] = await client.create(url, { ...setup, name });
    const play = (name) => client.ok('POST', `${games[name].url}/${route}`, body);
    return { client, games, play, list: (query) => namesIn(client, `${url}?${query}`) };
  }

  it('finds a part of a name, in any case and script, with no wildcards', async () => {
    const found = {
      'Война и мир': ['ВОЙНА', 'а И м'],
      Straße: ['STRASSE', 'ẞ'],
      Οδυσσέας: ['ΟΔΥΣ', 'οδυς', 'ΈΑΣ'],
      İstanbul: ['istanbul'],
      Café: ['CAFE\u0301'],
      '100%': ['%', '0%'],
      a_b: ['_'],
      "c\\d! 'e'": ['\\', '!', "'E"],
      迷宮: ['宮'],
    };
    const { list } = await playerWith(...Object.keys(found));
    for (const [name, queries] of Object.entries(found)) {
      for (const q of queries) expect(await list(new URLSearchParams({ q }))).toEqual([name]);
    }
    expect(await list('q=1%250')).toEqual([]);
    expect(await list('q=')).toHaveLength(9);
  });

  it('ignores accents, but not the marks that make another letter', async () => {
    const found = {
      Café: ['cafe', 'CAFÈ'],
      'Tiếng Việt': ['tieng viet'],
      Łódź: ['lodz'],
      Οδυσσέας: ['οδυσσεας'],
      Ёлка: ['елка'],
      שָׁלוֹם: ['שלום', 'שָׁלוֹם'],
      мой: ['мой'],
      мои: ['мои'],
      कुल: ['कुल'],
      कल: ['कल'],
      がき: ['がき', 'か\u3099き'],
      かき: ['かき'],
      한국: ['한'],
      하나: ['하'],
    };
    const { list } = await playerWith(...Object.keys(found));
    for (const [name, queries] of Object.entries(found)) {
      for (const q of queries) expect(await list(new URLSearchParams({ q }))).toEqual([name]);
    }
  });

  it('leaves a game in its place when it is renamed or gets a new watch key', async () => {
    const { client, games, play, list } = await playerWith('old', 'new');
    await client.ok('PATCH', games.old.url, { name: 'renamed' });
    const { version, updatedAt } = await client.ok('POST', `${games.old.url}/watch-key`);
    expect([version, updatedAt]).toEqual([games.old.version + 2, games.old.updatedAt]);
    expect(await list('sort=updatedAt')).toEqual(['new', 'renamed']);
    await play('old');
    expect(await list('sort=updatedAt')).toEqual(['renamed', 'new']);
  });

  it('finds a renamed game by its new name only', async () => {
    const { client, games, list } = await playerWith('Old');
    await client.ok('PATCH', games.Old.url, { name: 'New' });
    expect([await list('q=old'), await list('q=new')]).toEqual([[], ['New']]);
  });

  it('sorts by the last change, with the other filters too', async () => {
    const { client, games, play, list } = await playerWith('a1', 'a2', 'b');
    for (const name of ['a1', 'a1', 'a2', 'a1']) await play(name);
    expect(await list('sort=updatedAt')).toEqual(['a1', 'a2', 'b']);
    await client.ok('POST', `${games.b.url}/resign`);
    await play('a2');
    expect(await list('sort=updatedAt')).toEqual(['a2', 'b', 'a1']);
    expect(await list('sort=updatedAt&q=A')).toEqual(['a2', 'a1']);
    expect(await list(`sort=updatedAt&status=${over}`)).toEqual(['b']);
    expect(await list('sort=createdAt')).toEqual(['b', 'a2', 'a1']);
  });

  it('repeats no game, and skips no unchanged one, when games change between pages', async () => {
    const { client, play } = await playerWith('a', 'b', 'c', 'd', 'e');
    await play('a');
    const items = await allItems(client, `${url}?sort=updatedAt&limit=2`, () => play('e'));
    expect(items.map(({ name }) => name)).toEqual(['a', 'e', 'd', 'c', 'b']);
  });

  it('shows the seed, origin and end reason of each game', async () => {
    const { client, games } = await playerWith('a');
    await client.ok('POST', `${games.a.url}/resign`);
    await client.create(`${games.a.url}/fork`);
    const { seed, id } = games.a;
    expect((await client.ok('GET', url)).items).toMatchObject([
      { seed, origin: { kind: 'fork', gameId: id, at: 0 }, endReason: null },
      { seed, origin: { kind: 'new' }, endReason: 'resigned' },
    ]);
  });

  it('refuses a bad search, sort or cursor', async () => {
    const { client } = await playerWith('a', 'b');
    const { nextCursor } = await client.ok('GET', `${url}?limit=1`);
    for (const [query, pointer] of [
      ['q=a%00', '/q'],
      ['q=a&q=b', '/q'],
      [`q=${'a'.repeat(101)}`, '/q'],
      ['sort=name', '/sort'],
      [`sort=updatedAt&cursor=${nextCursor}`, '/cursor'],
    ]) {
      expect(await faults(client.get(`${url}?${query}`))).toEqual([pointer]);
    }
  });
});

describe('galaxies by their last change', () => {
  const URL = '/v1/galaxies?sort=updatedAt';

  it.each([
    ['open', ['Duel', 'Other']],
    ['sealed', ['Other', 'Duel']],
  ])("move with the opponent's order only if it shows: %s", async (visibility, names) => {
    const [ada, bob] = [await register(server), await register(server)];
    const { red } = await duel(ada, bob, { name: 'Duel', visibility });
    await start(bob, { name: 'Other' });
    await red.give([build('home', 'mine')]);
    expect(await namesIn(bob, URL)).toEqual(names);
  });

  it('stay in place when the opponent renames or deletes a finished one', async () => {
    const [ada, bob] = [await register(server), await register(server)];
    const { red } = await duel(ada, bob, { name: 'Duel' });
    await red.post('/resign');
    await start(bob, { name: 'Other' });
    await red.patch({ name: 'Lost' });
    await red.request('DELETE', '').expect(204);
    expect(await namesIn(bob, URL)).toEqual(['Other', 'Duel']);
  });

  it("do not show the time of the opponent's sealed order after a rename", async () => {
    const { red, blue } = await duel(await register(server), await register(server), {
      visibility: 'sealed',
    });
    const { updatedAt } = await blue.read();
    await red.give([build('home', 'mine')]);
    expect(await blue.patch({ name: 'Mine' })).toMatchObject({ updatedAt });
  });

  it('move with real-time cycles', async () => {
    const ada = await register(server);
    await start(ada, { name: 'Live', clock: { mode: 'realtime', secondsPerCycle: 0.2 } });
    await start(ada, { name: 'Still' });
    await eventually(async () => expect(await namesIn(ada, URL)).toEqual(['Live', 'Still']));
  });

  it('keeps the mark of what was read', async () => {
    const ada = await register(server);
    const red = await start(ada, { map: arena() });
    await red.give([build('home', 'mine')], { advance: 100 });
    await red.request('PUT', '/reports/read', { seq: 1 }).expect(200);
    await start(ada);
    await red.advance();
    expect((await red.read('/reports')).readSeq).toBe(1);
  });
});
