import { Client, register } from '../../support/client.js';
import { checkSchema, document, operations, resolve } from '../../support/contract.js';
import { useServer } from '../../support/server.js';

const byId = (id) => operations.find((op) => op.operationId === id);
const eachOperation = it.each(operations.map((op) => [op.operationId, op]));

const examplesOf = (media) =>
  'example' in media
    ? [media.example]
    : Object.values(media.examples ?? {}).map((example) => resolve(example).value);

const bodiesOf = (op) =>
  op.requestBody ? examplesOf(op.requestBody.content['application/json']) : [undefined];

describe('the document', () => {
  it('gives each operation an id of its own', () => {
    const ids = operations.map((op) => op.operationId);
    expect([...new Set(ids)]).toEqual(ids);
    for (const id of ids) expect(id).toMatch(/^[a-z][A-Za-z]+$/);
  });

  it('describes every field', () => {
    const bare = Object.entries(document.components.schemas).flatMap(([name, { properties }]) =>
      Object.keys(properties)
        .filter((field) => !properties[field].description)
        .map((field) => `${name}.${field}`),
    );
    expect(bare).toEqual([]);
  });

  it('marks each integer that can pass 32 bits, for generated clients', () => {
    const formats = {};
    JSON.stringify(document, (name, schema) => {
      const isWide = schema?.maximum >= 2 ** 31 || ['seed', 'msLeft'].includes(name);
      if (schema?.type === 'integer' && isWide) (formats[name] ??= new Set()).add(schema.format);
      return schema;
    });
    expect(formats).toEqual({ seed: new Set(['int64']), msLeft: new Set(['int64']) });
  });

  it('leaves room in every object for fields to come', () => {
    expect(JSON.stringify(document)).not.toContain('"additionalProperties":false');
  });

  eachOperation('gives each body and error of %s a schema, and examples that fit it', (id, op) => {
    expect(document.tags.map(({ name }) => name)).toContain(op.tags[0]);
    const { 204: deleted, 304: notModified, ...responses } = op.responses;
    for (const [place, body] of Object.entries({
      ...responses,
      ...(op.requestBody && { request: op.requestBody }),
    })) {
      const forms = Object.values(resolve(body).content);
      expect(forms).not.toEqual([]);
      for (const media of forms) {
        expect(examplesOf(media)).not.toEqual([]);
        for (const example of examplesOf(media)) {
          checkSchema(media.schema, example, `The example of ${id}'s ${place}`);
          if (place >= 400) expect(example.status).toBe(Number(place));
        }
      }
    }
  });

  it('lists for a route only the codes that it can give', () => {
    const codes = (id, status) =>
      resolve(byId(id).responses[status]).description.match(/(?<=^- `)[^`]+/gm);
    expect(codes('getBoard', 404)).toEqual(['board-not-found']);
    expect(codes('playMoves', 404)).toEqual(['game-not-found']);
    expect(codes('playMoves', 422)).toEqual(['idempotency-key-reused']);
    expect(codes('uploadBoard', 422)).toEqual(['invalid-board', 'idempotency-key-reused']);
  });
});

describe('"Try it out", with the examples as they stand', () => {
  const server = useServer();
  let reader;

  beforeAll(async () => {
    reader = await register(server);
  });

  /** As Swagger UI sends it. All that the reader fills in is the id. */
  function execute(op, id, body = bodiesOf(op)[0], client = reader) {
    const parameters = op.parameters.map(resolve);
    const url = op.path.replace(/{(\w+)}/g, (_, name) =>
      name === 'id' ? id : parameters.find((p) => p.name === name).example,
    );
    expect(parameters.filter((p) => p.in !== 'path' && 'example' in p)).toEqual([]);
    return client.ok(op.method, url, body);
  }

  const steps = [...document.info.description.matchAll(/\*\*([A-Z]+) (\S+?)\*\*/g)].map(
    ([, method, path]) => operations.find((op) => op.method === method && op.path === path),
  );

  it('works for each step that the introduction names, in its order', async () => {
    expect(steps.length).toBeGreaterThan(10);
    const newcomer = new Client(server);
    let id;
    for (const op of steps) {
      const response = await execute(op, id, undefined, newcomer);
      newcomer.token ??= response.token;
      if (!op.path.includes('{id}')) id = response.id;
      expect(response.turns?.[0].outcome).not.toBe('blocked');
    }
  });

  it.each(
    operations
      .filter((op) => !op.path.includes('{') && op.operationId !== 'replaceToken')
      .map((op) => [op.operationId, op]),
  )('works for every example of %s', async (_, op) => {
    for (const body of bodiesOf(op)) expect(await execute(op, undefined, body)).toBeDefined();
  });

  it('works for the other forms of a board upload', async () => {
    const { content } = byId('uploadBoard').requestBody;
    await reader.post('/v1/boards').type('text').send(content['text/plain'].example).expect(201);
    await reader.post('/v1/boards').field(content['multipart/form-data'].example).expect(201);
  });

  async function prepare({ path }) {
    if (path.endsWith('/debug/turns')) {
      const game = path.startsWith('/v1/galaxies') ? 'galaxy' : 'maze';
      const { id, inviteCode } = await execute(byId('createTournament'), undefined, { game });
      await execute(byId('enterTournament'), id, { inviteCode });
      await execute(byId('startTournament'), id);
      return { id: (await execute(byId('playTournamentTurns'), id)).underWay[0] };
    }
    if (path.startsWith('/v1/boards')) return execute(byId('uploadBoard'));
    if (path.endsWith('/ghosts')) {
      return execute(byId('createMazeGame'), undefined, bodiesOf(byId('createMazeGame')).at(-1));
    }
    if (path.startsWith('/v1/maze-games')) return execute(byId('createMazeGame'));
    if (path.startsWith('/v1/tournaments')) {
      const { id, inviteCode } = await execute(byId('createTournament'));
      await execute(byId('enterTournament'), id, { inviteCode });
      return { id };
    }
    const [lockstep, realtime] = bodiesOf(byId('createGalaxy'));
    if (/pause|resume/.test(path)) return execute(byId('createGalaxy'), undefined, realtime);
    const galaxy = await execute(byId('createGalaxy'), undefined, lockstep);
    await execute(byId('giveOrders'), galaxy.id);
    return galaxy;
  }

  // A stream never ends, joining needs a friend's code, an entry's or assistant's routes need its code or id,
  // and a second attempt needs a whole first one.
  const others = operations.filter(
    (op) =>
      op.path.includes('{id}') &&
      !steps.includes(op) &&
      !/stream|join|entries|playerId|attempts/.test(op.path),
  );

  it.each(others.map((op) => [op.operationId, op]))(
    'works for %s on what the examples made',
    async (_, op) => {
      expect(await execute(op, (await prepare(op)).id)).toBeDefined();
    },
  );
});
