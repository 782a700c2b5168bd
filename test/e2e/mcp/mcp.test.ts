import { Client as McpClient, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { beatTheComputer } from '../galaxy/conqueror.js';

const server = useServer();
let ada, mcp;

async function connect(token, options) {
  const client = new McpClient({ name: 'test', version: '1' }, options);
  const requestInit = { headers: { Authorization: `Bearer ${token}` } };
  await client.connect(
    new StreamableHTTPClientTransport(new URL('/mcp', server.url), { requestInit }),
  );
  return client;
}

beforeEach(async () => {
  ada = await register(server);
  mcp = await connect(ada.token);
});
afterEach(() => mcp.close());

async function call(name, args, { isError = false, client = mcp } = {}) {
  const result = await client.callTool({ name, arguments: args });
  const [{ text }] = result.content;
  expect([text, result.isError ?? false]).toEqual([text, isError]);
  return text;
}

const refusal = (name, args) => call(name, args, { isError: true });
const start = async (args) => /^gameId (\S+)/.exec(await call('start_game', args))[1];

it('offers a few tools, whose schemas stand alone', async () => {
  const { tools } = await mcp.listTools();
  const names = ['rules', 'list_games', 'start_game', 'look', 'move', 'give_orders', 'forecast'];
  expect(tools.map(({ name }) => name)).toEqual(names);
  expect(JSON.stringify(tools)).not.toContain('$ref');
  const { properties, required } = tools.find(({ name }) => name === 'give_orders').inputSchema;
  expect(required.sort()).toEqual(['gameId', 'orders']);
  expect(properties.orders.items.oneOf[0].properties.item.enum).toContain('mine');
  expect(await call('rules', { game: 'galaxy' })).toContain('citadel 1000/60/140/9');
});

it('takes a null argument for one that is left out', async () => {
  const maze = await start({ game: 'maze', systems: null });
  const move = { gameId: maze, move: 'pass', note: null, moves: null };
  expect(await call('move', move)).toMatch(/^Played: pass/);

  const gameId = await start({ game: 'galaxy', boardId: null });
  const orders = [{ type: 'build', planetId: 'p1', item: 'mine', fleetId: null }];
  await call('give_orders', { gameId, orders, advance: null });
  const { project } = await ada.ok('GET', `/v1/galaxies/${gameId}/planets/p1`);
  expect(project).toMatchObject({ item: 'mine' });
});

it('plays a whole maze from the text alone', async () => {
  const screens = '5\n#####\n#* *#\n# # #\n#* *#\n#####\n';
  const board = await ada.create('/v1/boards', { text: screens });
  const gameId = await start({ game: 'maze', boardId: board.id, name: 'Round' });

  let text = await call('look', { gameId });
  const clockwise = ({ x, y }) =>
    y === 1 && x < 3 ? 'right' : x === 3 && y < 3 ? 'down' : x > 1 ? 'left' : 'up';
  for (let moves = 0; !text.includes('You won!'); moves++) {
    expect(moves).toBeLessThan(9);
    const [, x, y] = /You are at (\d+),(\d+)/.exec(text).map(Number);
    text = await call('move', { gameId, move: clockwise({ x, y }) });
  }
  expect(text).toMatch(/^Played: \w+ \(cookie, screen-cleared\)/);
  expect(await call('list_games', {})).toBe(`${gameId} maze "Round" won, score 140\n`);
  expect(await refusal('move', { gameId, move: 'up' })).toMatch(/^game-over: .*start_game/s);
});

it('wins a war against easy', async () => {
  const gameId = await start({ game: 'galaxy', level: 'easy', seed: 1, systems: 2 });
  let [cycle, text] = [0, ''];
  await beatTheComputer({
    read: (path) => ada.ok('GET', `/v1/galaxies/${gameId}${path}`),
    async give(orders, { untilCycle }) {
      text = await call('give_orders', { gameId, orders, advance: untilCycle - cycle });
      cycle = untilCycle;
      return {};
    },
  });
  expect(text).toContain(`Cycle ${cycle} of 20000. You are red. Won by red`);
});

it('forecasts what then happens, and changes nothing', async () => {
  const gameId = await start({ game: 'galaxy', level: 'easy', seed: 1 });
  const before = await call('look', { gameId });
  const turn = { gameId, orders: [{ type: 'build', planetId: 'p1', item: 'mine' }], advance: 10 };
  const capital = (text) => /^p1 .*/m.exec(text)[0];

  const forecast = await call('forecast', turn);
  expect(await call('look', { gameId })).toBe(before);
  expect(capital(forecast)).toMatch(/red-capital 100% 11\/2\/1$/);
  expect(capital(await call('give_orders', turn))).toBe(capital(forecast));
});

it('gives a refusal as a tool error that says what to do', async () => {
  const gameId = await start({ game: 'galaxy', seed: 1 });
  const citadel = { type: 'build', planetId: 'p1', item: 'citadel' };
  expect(await refusal('give_orders', { gameId, orders: [citadel] })).toMatch(
    /^insufficient-materials: .*Queue the build/s,
  );
  expect(await call('give_orders', { gameId, orders: [citadel], skipRefused: true })).toMatch(
    /^Order 0 was skipped/,
  );
  expect(await refusal('move', { gameId, move: 'sideways' })).toContain('must be one of up, down');
  expect(await refusal('look', { gameId, at: 3 })).toContain('"at" is unknown here');
  expect(await refusal('start_game', { game: 'maze', level: 'easy' })).toContain('takes no level');
  expect(await refusal('start_game', { game: 'galaxy', stage: 'first-light', seed: 1 })).toContain(
    'seed cannot be given with stage',
  );
  await start({ game: 'galaxy', stage: 'first-light' });
});

it("needs a token, and shows nobody another's game", async () => {
  const gameId = await start({ game: 'galaxy' });
  const client = await connect((await register(server)).token);
  const missing = await call('look', { gameId: 'nothing' }, { isError: true, client });
  expect(await call('look', { gameId }, { isError: true, client })).toBe(missing);
  await client.close();
  await expect(connect('smt_wrong')).rejects.toThrow(/401|unauthorized/i);
});

it('serves the newest protocol too', async () => {
  const client = await connect(ada.token, { versionNegotiation: { mode: 'auto' } });
  expect(client.getProtocolEra()).toBe('modern');
  expect(await call('list_games', {}, { client })).toContain('No games');
  await client.close();
});

function send(method, body) {
  const headers = { Authorization: `Bearer ${ada.token}`, 'Content-Type': 'application/json' };
  return fetch(`${server.url}/mcp`, { method, headers, body });
}

it.each([
  ['malformed JSON', '{"jsonrpc":', -32700],
  ['an empty body', '', -32700],
  ['bytes that are no text', Buffer.from([0x22, 0xc3, 0x22]), -32700],
  ['a batch', '[{"jsonrpc":"2.0","id":1,"method":"ping"}]', -32600],
  ['JSON that is no message', '{"hello":1}', -32600],
])('refuses %s with a JSON-RPC error', async (_, body, code) => {
  const response = await send('POST', body);
  expect(response.status).toBe(400);
  expect(await response.json()).toMatchObject({ jsonrpc: '2.0', id: null, error: { code } });
});

it('refuses a large body and a GET', async () => {
  expect((await send('POST', ' '.repeat(2 ** 20 + 1))).status).toBe(413);
  expect((await send('GET')).status).toBe(405);
});
