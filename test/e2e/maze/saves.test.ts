import fc from 'fast-check';
import { allItems, faults, refusal, register } from '../../support/client.js';
import { play, repeat, standing, startBusyMaze, startMaze } from '../../support/maze-games.js';
import { useServer } from '../../support/server.js';

const GAMES = '/v1/maze-games';
const IMPORT = `${GAMES}/import`;
const server = useServer();
let ada, bob;

beforeAll(async () => {
  [ada, bob] = [await register(server, 'Ada'), await register(server, 'Bob')];
});

const standingAt = async (client, game, at) =>
  standing(await client.ok('GET', `${game.url}?at=${at}`));
const exported = (game, client = ada) => client.ok('GET', `${game.url}/export`);

it('replays as it was played live: at each moment, as turns, in a fork and in an import', async () => {
  const games = fc.record({
    seed: fc.nat(),
    startScreen: fc.integer({ min: 1, max: 4 }),
    ghostStrategy: fc.constantFrom('random', 'chase', 'pack'),
    choices: fc.array(fc.nat(), { minLength: 10, maxLength: 30 }),
  });
  const property = fc.asyncProperty(games, async ({ choices, ...request }) => {
    const board = await ada.create('/v1/boards/generate', {
      seed: request.seed,
      size: 9,
      screens: 4,
    });
    const game = await ada.create(GAMES, { ...request, boardId: board.id });
    const [states, rounds] = [[standing(game)], []];
    for (const choice of choices) {
      const { legalMoves, status } = states.at(-1);
      if (status !== 'playing') break;
      const response = await play(ada, game, legalMoves[choice % legalMoves.length]);
      states.push(standing(response.game));
      rounds.push(response.turns);
    }

    const copy = await bob.create(IMPORT, await exported(game));
    expect(standing(copy)).toEqual(states.at(-1));
    expect(await Promise.all(states.map((_, at) => standingAt(ada, game, at)))).toEqual(states);
    expect(await allItems(bob, `${copy.url}/turns?at=0`)).toEqual(rounds.flat());

    const at = choices[0] % rounds.length;
    const fork = await bob.create(`${copy.url}/fork`, { at });
    expect(standing(fork)).toEqual(states[at]);
    for (const turns of rounds.slice(at))
      expect((await play(bob, fork, turns[0].move)).turns).toEqual(turns);
  });
  await fc.assert(property, { seed: 1, numRuns: 6, endOnFailure: true });
});

it('keeps a long history through snapshots, a fork, an import, the loss of its source and a crash', async () => {
  const { game, grow } = await startBusyMaze(ada);
  const states = [];
  for (const moves of [255, 1, 1, 254, 1, 1, 40]) {
    await grow(moves);
    states.push(standing(await ada.ok('GET', game.url)));
  }
  const save = await exported(game);
  const copies = [await ada.create(`${game.url}/fork`), await ada.create(IMPORT, save)];
  await ada.delete(game.url).expect(204);
  await server.restart('SIGKILL');

  for (const copy of copies) {
    await ada.get(copy.url).expect(200, copy);
    for (const state of states) expect(await standingAt(ada, copy, state.moveCount)).toEqual(state);
    expect(await exported(copy)).toEqual(save);
  }
});

describe('?at=', () => {
  it('shows a resigned game as it was on reaching its last moment, and no later one', async () => {
    const game = await startMaze(ada);
    await play(ada, game, 'left');
    await ada.ok('POST', `${game.url}/resign`);
    expect(await standingAt(ada, game, 1)).toMatchObject({ status: 'playing', score: 10 });
    await refusal(ada.get(`${game.url}?at=2`), 409, 'moment-not-reached');
    await refusal(ada.get(`${game.url}?at=${Number.MAX_SAFE_INTEGER}`), 409, 'moment-not-reached');
    for (const at of ['-1', '0.5', 'now', ''])
      expect(await faults(ada.get(`${game.url}?at=${at}`))).toEqual(['/at']);
  });
});

describe('a fork', () => {
  it('is a game of its own, with an empty feed, and leaves its source alone', async () => {
    const game = await startMaze(ada);
    const { game: source } = await play(ada, game, 'left', 'right');
    const fork = await ada.create(`${game.url}/fork`, { at: 1, name: 'Second try' });
    const origin = { kind: 'fork', gameId: game.id, at: 1 };
    expect(fork).toMatchObject({ name: 'Second try', moveCount: 1, score: 10, version: 1, origin });
    expect(fork.watchKey).not.toBe(game.watchKey);
    expect(await ada.ok('GET', `${fork.url}/reports`)).toMatchObject({ items: [], unreadCount: 0 });

    expect((await play(ada, fork, 'right', 'right')).game).toMatchObject({ status: 'won', origin });
    expect((await ada.ok('GET', `${fork.url}/reports`)).items).toMatchObject([
      { seq: 1 },
      { seq: 2 },
    ]);
    await ada.get(game.url).expect(200, source);
  });

  it('takes up a resigned game where it was given up', async () => {
    const game = await startMaze(ada, undefined, { name: 'Given up' });
    await play(ada, game, 'left');
    await ada.ok('POST', `${game.url}/resign`);
    expect(await ada.create(`${game.url}/fork`)).toMatchObject({
      name: 'Given up',
      status: 'playing',
      moveCount: 1,
    });
    await refusal(ada.post(`${game.url}/fork`, { at: 2 }), 409, 'moment-not-reached');
  });
});

describe('a save', () => {
  let game, save, text;

  beforeAll(async () => {
    game = await ada.create(GAMES, { seed: 7, startScreen: 3, name: 'Saved' });
    await play(ada, game, ...repeat('pass', 4));
    await ada.ok('POST', `${game.url}/resign`);
    ({ body: save, text } = await ada
      .get(`${game.url}/export`)
      .expect('Content-Disposition', /^attachment/));
  });

  it('holds no secret, and nothing of who played', () => {
    for (const secret of [game.watchKey, ada.token, ada.id, game.id, 'Ada'])
      expect(text).not.toContain(secret);
  });

  it("becomes the importer's own game, with an empty feed", async () => {
    const copy = await bob.create(IMPORT, text);
    expect(copy).toMatchObject({
      name: 'Saved',
      endReason: 'resigned',
      players: [{ name: 'Bob' }],
    });
    expect(copy.origin).toEqual({ kind: 'import', at: 4 });
    expect((await bob.ok('GET', `${copy.url}/reports`)).items).toEqual([]);
    await ada.get(copy.url).expect(404);
  });

  it('may be reformatted and renamed, and be over 1 MiB', async () => {
    const reversed = (_, value) =>
      typeof value === 'object' && !Array.isArray(value)
        ? Object.fromEntries(Object.entries(value).reverse())
        : value;
    const file = JSON.stringify({ ...save, name: 'Mine now' }, reversed, '\t').replaceAll(
      '\n',
      '\r\n',
    );
    expect(await bob.create(IMPORT, `\uFEFF${file}`.padEnd(2 ** 21))).toMatchObject({
      name: 'Mine now',
      moveCount: 4,
    });
  });

  const exported = async (name) => {
    const { url } = await ada.create(GAMES, { name });
    return (await ada.get(`${url}/export`)).text;
  };

  it.each([
    ['NFC', 'NFD', 10],
    ['NFD', 'NFC', 1],
  ])('written in %s may be rewritten to %s', async (form, other, times) => {
    const name = 'Café 한국 '.repeat(times).trim().normalize(form);
    expect((await bob.create(IMPORT, (await exported(name)).normalize(other))).name).toBe(name);
  });

  it('names the cause if a mix of Unicode forms was rewritten', async () => {
    const file = (await exported('Caf\u00E9 or cafe\u0301')).normalize('NFD');
    expect((await refusal(bob.post(IMPORT, file), 422, 'invalid-save')).detail).toMatch(
      /Unicode form/,
    );
  });

  it('may not be over 32 MiB', async () => {
    await refusal(bob.post(IMPORT, text.padEnd(32 * 2 ** 20 + 1)), 413, 'too-large');
  });

  const edited = (edit) => () => {
    const copy = JSON.parse(text);
    edit(copy);
    return JSON.stringify(copy);
  };

  it.each([
    ['empty', () => '', /truncated/, ''],
    ['cut in half', () => text.slice(0, text.length / 2), /truncated/, ''],
    ['without its last brace', () => text.trim().slice(0, -1), /truncated/, ''],
    ['a board file', () => '3\n###\n#*#\n###\n', /not JSON/, ''],
    ['other JSON', () => '[]', /not a Starmaze save/, '/format'],
    ['a galaxy', edited((s) => (s.kind = 'galaxy')), /not a maze save/, '/kind'],
    [
      'of a newer format',
      edited((s) => Object.assign(s, { formatVersion: 2, more: 1 })),
      /newer/,
      '/formatVersion',
    ],
    ['of newer rules', edited((s) => (s.rulesVersion = 99)), /newer/, '/rulesVersion'],
    ['with another hash', edited((s) => (s.hash = '0'.repeat(64))), /edited/, '/hash'],
    ['without a hash', edited((s) => delete s.hash), /edited/, '/hash'],
    [
      'with harder ghosts claimed',
      edited((s) => (s.setup.ghostStrategy = 'chase')),
      /edited/,
      '/hash',
    ],
    ['with a setup of another seed', edited((s) => (s.setup.seed = 8)), /edited/, '/setup/seed'],
    [
      'with a setup of another screen',
      edited((s) => (s.setup.startScreen = 1)),
      /edited/,
      '/setup/startScreen',
    ],
    ['without its resignation', edited((s) => s.journal.pop()), /edited/, '/hash'],
    ['with a move taken out', edited((s) => s.journal.splice(1, 1)), /edited/, '/journal/1'],
    [
      'with a move after the end',
      edited((s) => s.journal.push({ ...s.journal[0], at: 4 })),
      /edited/,
      '/journal/5',
    ],
    ['with two resignations', edited((s) => s.journal.push(s.journal[4])), /edited/, '/journal/5'],
    ['with a ghost left out', edited((s) => s.journal[2].ghosts.pop()), /edited/, '/journal/2'],
    [
      'with a ghost that passes',
      edited((s) => (s.journal[0].ghosts[0] = 'pass')),
      /edited/,
      '/journal/0/ghosts',
    ],
    [
      'with a repeated command at a moment that is not whole',
      edited((s) => s.journal.splice(1, 0, { ...s.journal[0], at: 1.5 })),
      /whole number/,
      '/journal/1/at',
    ],
    ['with a null command', edited((s) => (s.journal[0] = null)), /edited/, '/journal/0'],
    [
      'with an unknown command',
      edited((s) => (s.journal[0].type = 'cheat')),
      /edited/,
      '/journal/0/type',
    ],
    ['with no journal', edited((s) => delete s.journal), /edited/, '/journal'],
    ['with a later moment', edited((s) => (s.at = 1e15)), /edited/, '/at'],
    ['with another opening', edited((s) => s.world.opening.push('up')), /edited/, '/world'],
    [
      'with a ragged screen',
      edited((s) => (s.world.screens[0][1] = '#')),
      /edited/,
      '/world/screens',
    ],
    ['with an empty screen', edited((s) => (s.world.screens[5] = [])), /edited/, '/world/screens'],
    [
      'with too few screens',
      edited((s) => s.world.screens.splice(1)),
      /edited/,
      '/world/startScreen',
    ],
    ['with a field of its own', edited((s) => (s.score = 1e6)), /edited/, '/score'],
    ['with a name that is no name', edited((s) => (s.name = '\0')), /edited/, '/name'],
  ])('is refused when it is %s, and leaves nothing behind', async (_, file, cause, pointer) => {
    const newest = () => server.database.query('SELECT MAX(id) AS id FROM games');
    const before = await newest();
    const { detail, errors } = await refusal(bob.post(IMPORT, file()), 422, 'invalid-save');
    expect(detail).toMatch(cause);
    expect(errors).toMatchObject([{ pointer }]);
    expect(await newest()).toEqual(before);
  });
});
