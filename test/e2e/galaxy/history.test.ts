import { forgeSave } from '../../fuzz/forge-save.js';
import { register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { arena } from './arena.js';
import { aid, build, dispatch } from './orders.js';
import { duel, importSave, LOCKSTEP, newsOf, planetOf, start, verdictOf, warOf } from './seat.js';

const server = useServer();

/** Against `easy`, which leaves a newcomer time, in systems far apart. */
const REQUEST = { seed: 11, spread: 100, opponent: { kind: 'computer', level: 'easy' } };
const MOMENTS = [1, 2, 3, 100, 200, 255, 256, 257, 511, 600];

let ada, bob, red, orders;
/** The war of `red` as it was on reaching a cycle. */
const past = {};

beforeAll(async () => {
  [ada, bob] = [await register(server), await register(server)];
  red = await start(ada, REQUEST);
  const { capitalId } = red.opening.factions.red;
  orders = ['mine', 'corvette', 'corvette'].map((item) => build(capitalId, item, { queue: true }));
  past[0] = warOf(red.opening);
  await red.give(orders);
  for (const untilCycle of MOMENTS) past[untilCycle] = warOf(await red.advance({ untilCycle }));
});

describe('the same seed and commands', () => {
  it('give the same game a thousand cycles at once as singly, and across a restart', async () => {
    const [whole, pieces] = [await start(ada, REQUEST), await start(bob, REQUEST)];
    const { galaxy } = await whole.give(orders, { advance: 1000 });
    await pieces.give(orders);
    for (let cycle = 0; cycle < 30; cycle++) await pieces.advance();
    const before = await pieces.advance({ untilCycle: 333 });
    await server.restart('SIGKILL');
    expect(await pieces.read()).toEqual(before);

    expect(warOf(await pieces.advance({ untilCycle: 1000 }))).toEqual(warOf(galaxy));
    expect(newsOf(await pieces.feed())).toEqual(newsOf(await whole.feed()));
    expect(await pieces.read('/export')).toEqual(await whole.read('/export'));
  });
});

describe('?at=', () => {
  it('shows each cycle as it was reached, before its orders', async () => {
    for (const at of [0, ...MOMENTS]) expect(warOf(await red.read(`?at=${at}`))).toEqual(past[at]);
  });

  it('refuses a cycle that is yet to come', async () => {
    expect(await verdictOf(red.request('GET', '?at=601'))).toBe('409 moment-not-reached');
    expect(await verdictOf(red.request('POST', '/fork', { at: 601 }))).toBe(
      '409 moment-not-reached',
    );
  });

  it('finds the start of a cycle that had hundreds of orders', async () => {
    const table = await duel(ada, bob);
    const reached = await table.run(2);
    for (const materials of [1, 2]) await table.red.give(Array(200).fill(aid('near', materials)));
    const next = await table.run(1);
    expect(warOf(await table.red.read('?at=2'))).toEqual(warOf(reached));
    expect(warOf(await table.red.read('?at=3'))).toEqual(warOf(next));
  });
});

describe('a fork', () => {
  it.each([1, 256, 511])(
    'from cycle %i goes on as its source did, with a feed of its own',
    async (at) => {
      const fork = await red.fork({ at });
      expect(fork.opening).toMatchObject({
        ...past[at],
        origin: { kind: 'fork', gameId: red.opening.id, at },
      });
      expect(fork.opening.watchKey).not.toBe(red.opening.watchKey);
      expect(await fork.feed()).toEqual([]);

      expect(warOf(await fork.advance({ untilCycle: 600 }))).toEqual(past[600]);
      expect(newsOf(await fork.feed())).toEqual(
        newsOf((await red.feed()).filter((report) => report.at > at)),
      );
    },
  );

  it('keeps its history when its source is deleted', async () => {
    const source = await red.fork();
    const fork = await source.fork({ name: 'Second thoughts' });
    await source.request('DELETE', '').expect(204);
    expect(fork.opening).toMatchObject({ name: 'Second thoughts', cycle: 600 });
    expect(warOf(await fork.read('?at=257'))).toEqual(past[257]);
    expect((await fork.read('/export')).journal).toEqual((await red.read('/export')).journal);
  });

  it("from now has this cycle's orders, and not a resignation", async () => {
    const source = await start(ada, { map: arena() });
    const { galaxy } = await source.give([aid('near', 5)]);
    await source.post('/resign');
    expect(warOf((await source.fork()).opening)).toEqual(warOf(galaxy));
    expect(warOf((await source.fork({ at: 0 })).opening)).toEqual(warOf(source.opening));
  });

  it('keeps my faction, and takes another opponent', async () => {
    const { blue, run } = await duel(ada, bob);
    await run(5);
    const solo = await blue.fork({ opponent: { kind: 'computer', level: 'hard' } });
    expect(solo.opening).toMatchObject({
      you: 'blue',
      status: 'playing',
      players: [{ kind: 'computer' }, { kind: 'person' }],
    });
    await solo.give([build('keep', 'mine')], { advance: 100 });
    const { journal } = await solo.read('/export');
    expect(new Set(journal.map(({ side }) => side))).toEqual(new Set(['red', 'blue']));
    await ada.get(solo.url).expect(404);

    const rematch = await blue.fork();
    expect(rematch.opening).toMatchObject({ you: 'blue', status: 'waiting', cycle: 5 });
    expect((await rematch.admit(ada)).opening).toMatchObject({ you: 'red', status: 'playing' });
  });

  it('takes another clock, and starts paused in real time', async () => {
    const live = await red.fork({
      clock: { mode: 'realtime', secondsPerCycle: 0.05, paused: false },
    });
    expect(live.opening.clock).toEqual({ mode: 'realtime', secondsPerCycle: 0.05, paused: true });
    expect((await (await live.fork({ clock: LOCKSTEP })).advance()).cycle).toBe(601);
  });

  it('is made once for one Idempotency-Key, and only by a player of the game', async () => {
    const fork = async () =>
      (await red.request('POST', '/fork').set('Idempotency-Key', 'fork').expect(201)).body.id;
    const ids = [...(await Promise.all([fork(), fork()])), await fork()];
    expect(new Set(ids).size).toBe(1);
    await bob.post(`${red.url}/fork`).expect(404);
  });
});

describe('a save file', () => {
  let save;
  beforeAll(async () => (save = await red.read('/export')));

  it('gives another player the same war, with its past and its future', async () => {
    const copy = await importSave(bob, save);
    expect(copy.opening).toMatchObject({
      ...past[600],
      origin: { kind: 'import' },
      setup: red.opening.setup,
    });
    expect(await copy.feed()).toEqual([]);
    expect(await copy.read('/export')).toEqual(save);
    expect(warOf(await copy.read('?at=255'))).toEqual(past[255]);
    const future = await (await red.fork()).advance({ cycles: 100 });
    expect(warOf(await copy.advance({ cycles: 100 }))).toEqual(warOf(future));
  });

  it('of two people holds no secret, and seats the importer where the exporter sat', async () => {
    const table = await duel(ada, bob, { clock: { mode: 'realtime', secondsPerCycle: 1800 } });
    await table.blue.give([dispatch('f3', 'far')]);
    const file = await table.blue.read('/export');
    expect(JSON.stringify(file)).not.toMatch(new RegExp(`sm[a-z]_|${ada.id}|${bob.id}`));

    const { opening } = await importSave(ada, file);
    expect(opening).toMatchObject({ you: 'blue', status: 'waiting', clock: { paused: true } });
    expect(planetOf(opening, 'keep').fleetIds).toEqual([]);
  });

  const withEntry = (entry) => ({
    ...save,
    journal: save.journal.with(0, { ...save.journal[0], ...entry }),
  });

  it.each([
    ['truncated', 'cut short', () => JSON.stringify(save).slice(0, -200)],
    ['newer', 'of a later format', () => ({ ...save, formatVersion: save.formatVersion + 1 })],
    ['newer', 'of later rules', () => ({ ...save, rulesVersion: save.rulesVersion + 1 })],
    ['edited', 'of rules that never were', () => ({ ...save, rulesVersion: 0 })],
    ['edited', 'with another legal order', () => withEntry({ item: 'factory' })],
    ['edited', 'with an illegal order', () => withEntry({ side: 'blue' })],
    ['edited', 'with orders out of turn', () => withEntry({ at: 5 })],
    ['edited', 'with an unknown order', () => withEntry({ type: 'cheat' })],
    ['edited', 'that lacks an order', () => ({ ...save, journal: save.journal.slice(0, -1) })],
    ['edited', 'that runs on for ever', () => ({ ...save, at: 2 ** 40 })],
    ['edited', 'for the other seat', () => ({ ...save, side: 'blue' })],
    ['edited', 'with another map', () => ({ ...save, world: { ...save.world, map: arena() } })],
    [
      'edited',
      'with no capital',
      () => ({ ...save, world: { ...save.world, map: arena({ keep: { capitalOf: null } }) } }),
    ],
    [
      'edited',
      'whose setup is not what was played',
      () => forgeSave({ ...save, setup: { ...save.setup, maxCycles: 77 } }),
    ],
    ['not a galaxy save', 'of a maze', () => ({ ...save, kind: 'maze' })],
  ])('is refused as "%s" when it is one %s, and leaves nothing behind', async (word, _, spoil) => {
    const count = () =>
      server.database.query(`SELECT id FROM games WHERE origin LIKE '%import%' ORDER BY id`);
    const before = await count();
    const { body } = await bob.post('/v1/galaxies/import', spoil()).expect(422);
    expect(body).toMatchObject({ code: 'invalid-save', detail: expect.stringContaining(word) });
    expect(await count()).toEqual(before);
  });
});
