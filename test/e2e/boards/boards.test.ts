import { allItems, Client, faults, refusal, register } from '../../support/client.js';
import { boardFile, CORRIDOR, play } from '../../support/maze-games.js';
import { useServer } from '../../support/server.js';

const BOARDS = '/v1/boards';
const ROWS = ['## ##', '#* *#', '& # &', '#* *#', '## ##'];
const FILE = `5\n${ROWS.join('\n')}\n`;
const server = useServer();
const nobody = new Client(server);
let ada;

beforeEach(async () => {
  ada = await register(server);
});

const ids = (boards) => boards.map(({ id }) => id);
const mine = async () => ids(await allItems(ada, `${BOARDS}?limit=500`)).slice(1);
const upload = () => ada.create(BOARDS, { text: FILE });

const FORMS = {
  // The content type is the one that `curl --data-binary` sends.
  raw: (file, options = {}) =>
    ada
      .post(`${BOARDS}?${new URLSearchParams(options)}`)
      .type('form')
      .send(file),
  multipart: (file, options = {}) =>
    ada.post(BOARDS).field(options).attach('file', Buffer.from(file), 'Board.txt'),
  JSON: (text, options) => ada.post(BOARDS, { text, ...options }),
};

describe.each(Object.entries(FORMS))('a %s upload', (_, send) => {
  it('is read, and found at its Location', async () => {
    const { body, headers } = await send(FILE.replaceAll('\n', '\r\n'), {
      name: 'Café & co',
    }).expect(201);
    expect(body).toEqual({
      id: expect.any(String),
      name: 'Café & co',
      builtIn: false,
      screens: [{ width: 5, height: 5, rows: ROWS, cookies: 4, portals: 2 }],
      warnings: [],
    });
    await ada.get(headers.location).expect(200, body);
  });

  it('takes a legend', async () => {
    const legend = '█:wall,,:cookie,+:empty';
    const { body } = await send('3 5\n█████\n█,+,█\n█████\n', { legend }).expect(201);
    expect(body.screens[0].rows).toEqual(CORRIDOR);
  });

  it('says what was assumed', async () => {
    const { body } = await send(`My maze\n${FILE}`).expect(201);
    expect(body.warnings).toEqual([{ code: 'ignored-line', detail: expect.any(String), line: 1 }]);
  });

  it('is refused with line and column when it cannot be read, and leaves nothing', async () => {
    const { errors } = await refusal(send('3\n###\n#*?\n###\n'), 422, 'invalid-board');
    expect(errors).toEqual([{ line: 3, column: 3, detail: expect.stringContaining('?') }]);
    for (const file of ['', '\0\0\0\u0001', '3\n###\n# #\n###\n']) {
      await refusal(send(file), 422, 'invalid-board');
    }
    expect(await mine()).toEqual([]);
  });

  it('is refused for a bad name, legend or option', async () => {
    expect(await faults(send(FILE, { name: 'a\tb' }))).toEqual(['/name']);
    expect(await faults(send(FILE, { legend: 'X:lava' }))).toEqual(['/legend']);
    expect(await faults(send(FILE, { colour: 'red' }))).toEqual(['/colour']);
  });

  it('is refused over 4 MiB', async () => {
    await refusal(send(FILE.padEnd(2 ** 22 + 1, '\n')), 413, 'too-large');
  });
});

describe('an upload', () => {
  it.each(['text/plain', 'application/octet-stream', 'image/png'])('is raw as %s', async (type) => {
    const { body } = await ada.post(BOARDS).type(type).send(Buffer.from(FILE)).expect(201);
    expect(body).toMatchObject({ name: 'Untitled board', screens: [{ rows: ROWS }] });
  });

  it('keeps its bytes until the reader has found their encoding', async () => {
    const utf16 = Buffer.from(`\uFEFF${FILE}`, 'utf16le');
    const raw = await ada.post(BOARDS).type('text/plain; charset=utf-8').send(utf16).expect(201);
    const form = await FORMS.multipart(utf16).expect(201);
    expect([raw.body.screens[0].rows, form.body.screens[0].rows]).toEqual([ROWS, ROWS]);
  });

  it("is named after its file when a browser's form leaves the fields blank", async () => {
    const request = ada.post(BOARDS).field({ name: '', legend: '' });
    const { body } = await request.attach('file', Buffer.from(FILE), 'Größe.txt').expect(201);
    expect(body.name).toBe('Größe.txt');
  });

  it('needs one file in a form, and text in JSON', async () => {
    const file = Buffer.from(FILE);
    expect(await faults(ada.post(BOARDS).field('name', 'None'))).toEqual(['/file']);
    await faults(ada.post(BOARDS).attach('file', file, 'A.txt').attach('file', file, 'B.txt'));
    expect(await faults(ada.post(BOARDS, { name: 'None' }))).toEqual(['/text']);
  });

  const part = '--b\r\nContent-Disposition: form-data; name="file"; filename="B.txt"\r\n\r\n';

  it.each([
    ['multipart/form-data', FILE],
    ['multipart/mixed; boundary=b', FILE],
    ['multipart/form-data; boundary=b', ''],
    ['multipart/form-data; boundary=b', part + FILE],
    ['multipart/form-data; boundary=b', '--b\r\nno header\r\n\r\nx\r\n--b--'],
    [
      'multipart/form-data; boundary=b',
      `${part.replace('; filename="B.txt"', '\r\nContent-Type: text/plain; charset=none')}x\r\n--b--`,
    ],
  ])('is a 400 when its form is broken (%#)', async (type, body) => {
    expect(await faults(ada.post(BOARDS).type(type).send(Buffer.from(body)))).toHaveLength(1);
  });
});

describe('a generated board', () => {
  const generate = (recipe) => ada.create(`${BOARDS}/generate`, recipe);

  it('follows its seed, 0 too, and its size and count', async () => {
    const recipe = { seed: 0, size: 11, screens: 2 };
    const board = await generate(recipe);
    expect(board.screens).toMatchObject(Array(2).fill({ width: 11, height: 11 }));
    expect((await generate(recipe)).screens).toEqual(board.screens);
    expect((await generate({ ...recipe, seed: 1 })).screens).not.toEqual(board.screens);
    await ada.get(board.url).expect(200, board);
  });

  it('needs no recipe, has portals, and can be played', async () => {
    const board = await generate();
    for (const { portals } of board.screens) expect(portals).toBeGreaterThanOrEqual(2);
    const game = await ada.create('/v1/maze-games', { boardId: board.id });
    expect(game).toMatchObject({ screenCount: board.screens.length, cookiesReachable: true });
  });

  it.each([{ size: 8 }, { size: 129 }, { screens: 0 }, { screens: 101 }])(
    'is refused for %j',
    async (recipe) => {
      expect(await faults(ada.post(`${BOARDS}/generate`, recipe))).toEqual([
        `/${Object.keys(recipe)}`,
      ]);
    },
  );
});

describe('the classic board', () => {
  it('needs no token, and is all that a list without one has', async () => {
    await upload();
    const classic = await nobody.ok('GET', `${BOARDS}/classic`);
    expect(classic).toMatchObject({ builtIn: true, screens: { length: 6 } });
    await nobody.get(BOARDS).expect(200, { items: [classic], nextCursor: null });
  });

  it('cannot be deleted', async () => {
    await refusal(ada.delete(`${BOARDS}/classic`), 409, 'built-in-board');
  });

  it('comes as a clean file that reads back the same', async () => {
    const { text } = await nobody
      .get(`${BOARDS}/classic`)
      .accept('text/plain')
      .expect('Vary', /Accept/);
    const { screens } = await nobody.ok('GET', `${BOARDS}/classic`);
    expect(await ada.create(BOARDS, text)).toMatchObject({ screens, warnings: [] });
  });
});

describe('my boards', () => {
  it('come after the built-in one, newest first, with none skipped or repeated as more are added', async () => {
    await (await register(server)).create(BOARDS, FILE);
    const older = [await upload(), await upload(), await upload(), await upload()].reverse();
    expect(ids(await allItems(ada, `${BOARDS}?limit=1`))).toEqual(['classic', ...ids(older)]);
    expect(ids(await allItems(ada, `${BOARDS}?limit=2`, upload))).toEqual([
      'classic',
      ...ids(older),
    ]);
  });

  it('come in shorter pages when they are very large', async () => {
    const huge = boardFile(...Array(32).fill(Array(128).fill('*'.repeat(128))));
    for (let count = 0; count < 3; count++) await ada.create(BOARDS, huge);
    expect((await ada.ok('GET', BOARDS)).items).toHaveLength(3);
    expect(await mine()).toHaveLength(3);
  });

  it("are no other player's to play", async () => {
    const bob = await register(server);
    await refusal(
      bob.post('/v1/maze-games', { boardId: (await upload()).id }),
      404,
      'board-not-found',
    );
  });

  it('leave their games playable when they are deleted', async () => {
    const board = await ada.create(BOARDS, boardFile(CORRIDOR));
    const game = await ada.create('/v1/maze-games', { boardId: board.id });
    await ada.delete(board.url).expect(204, '');
    await refusal(ada.get(board.url), 404, 'board-not-found');
    await refusal(ada.delete(board.url), 404, 'board-not-found');
    expect(await mine()).toEqual([]);
    await ada.create(`${game.url}/fork`);
    expect((await play(ada, game, 'left', 'right', 'right')).game.status).toBe('won');
  });
});
