import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { register } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { LAUNCHER } from '../support/program.js';
import { useServer } from '../support/server.js';
import { useUser } from './runner/user.js';

const server = useServer();
const user = useUser();

/** Starts the command as an MCP client does, and closes it after `use`. */
async function withClient({ env, cwd = user.folder, options }, use) {
  const client = new Client({ name: 'test', version: '1' }, options);
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [LAUNCHER, 'mcp'],
      env: { XDG_CONFIG_HOME: user.folder, PORT: '0', ...env },
      cwd,
    }),
  );
  const call = async (name, args) =>
    (await client.callTool({ name, arguments: args })).content[0].text;
  return use(call, client).finally(() => client.close());
}

const startMaze = async (call) =>
  /^gameId (\S+)/.exec(await call('start_game', { game: 'maze' }))[1];
const ping = (id) => JSON.stringify({ jsonrpc: '2.0', id, method: 'ping' });
const messagesOf = ({ output }) =>
  output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

it('plays with no server, and keeps its games whichever folder it is started in', async () => {
  const gameId = await withClient({}, async (call) => {
    const gameId = await startMaze(call);
    expect(await call('move', { gameId, move: 'pass' })).toMatch(/^Played: pass/);
    return gameId;
  });

  const cwd = join(user.folder, 'another-project');
  mkdirSync(cwd);
  writeFileSync(join(cwd, '.env'), 'DATABASE_URL=sqlite:theirs.db');
  expect(await withClient({ cwd }, (call) => call('list_games', {}))).toContain(gameId);
  expect(readdirSync(cwd)).toEqual(['.env']);
});

it('serves the newest protocol too', async () => {
  const options = { versionNegotiation: { mode: 'auto' } };
  await withClient({ options }, async (call, client) => {
    expect(client.getProtocolEra()).toBe('modern');
    await client.listen({ toolsListChanged: true });
    expect(await call('list_games', {})).toContain('No games');
  });
});

it('plays on a running server, as the player whose token it has', async () => {
  const ada = await register(server);
  const env = { STARMAZE_URL: server.url, STARMAZE_TOKEN: ada.token };
  const gameId = await withClient({ env }, startMaze);
  expect(await ada.ok('GET', '/v1/maze-games')).toMatchObject({ items: [{ id: gameId }] });
});

it("keeps the model's games apart from those of `starmaze play`", async () => {
  const gameId = await withClient({ env: { STARMAZE_URL: server.url } }, startMaze);
  const { code, output } = await user.run('play', '--list', '--server', server.url);
  expect([code, output.includes(gameId)]).toEqual([0, false]);
});

it('responds to each line in order, even a bad one, and exits when its input ends', async () => {
  const run = user.start('mcp', '--server', server.url);
  const notification = '{"jsonrpc":"2.0","method":"notifications/initialized"}';
  const lines = [ping(1), '{"jsonrpc":', '', `[${ping(2)}]`, notification, ping('Bo\u2028b')];
  run.child.stdin.end(lines.join('\r\n'));
  expect(await run.ended).toMatchObject({ code: 0, errors: '' });
  expect(messagesOf(run)).toMatchObject([
    { id: 1, result: {} },
    { id: null, error: { code: -32700 } },
    { id: null, error: { code: -32600 } },
    { id: 'Bo\u2028b', result: {} },
  ]);
  expect(run.output).not.toContain('\u2028');
});

it("passes on the server's refusal of a request as an error with its id", async () => {
  const run = user.start('mcp', '--server', server.url);
  const params = { padding: ' '.repeat(2 ** 20) };
  run.child.stdin.end(JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping', params }));
  expect(messagesOf(await run.ended)).toMatchObject([
    { id: 1, error: { code: -32603, message: expect.stringContaining('too-large') } },
  ]);
});

it('closes its database and exits with 0 on SIGTERM', async () => {
  const run = user.start('mcp');
  run.child.stdin.write(`${ping(1)}\n`);
  await eventually(() => expect(run.output).toContain('"result"'));
  run.child.kill('SIGTERM');
  expect(await run.ended).toMatchObject({ code: 0, errors: '' });
  expect(readdirSync(join(user.folder, 'starmaze'))).not.toContain('mcp.db-wal');
});
