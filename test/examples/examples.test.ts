import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { register } from '../support/client.js';
import { useServer } from '../support/server.js';

const WHOLE_GAME_MS = 300_000;
const TSX = [process.execPath, '--import', 'tsx'];

const server = useServer();

async function run([command, ...args], token) {
  const { stdout } = await promisify(execFile)(command, args, {
    cwd: fileURLToPath(new URL('../../', import.meta.url)),
    env: { PATH: process.env.PATH, STARMAZE_URL: server.url, STARMAZE_TOKEN: token },
    timeout: WHOLE_GAME_MS,
  });
  return stdout;
}

it(
  'has a maze bot that clears the classic board',
  async () => {
    const ada = await register(server);
    await run([...TSX, 'examples/maze-bot.ts', 'random', '1'], ada.token);
    const { items } = await ada.ok('GET', '/v1/maze-games');
    expect(items).toMatchObject([{ boardId: 'classic', status: 'won', screen: 6 }]);
  },
  WHOLE_GAME_MS,
);

it(
  'has a galaxy bot that registers, and beats the easy computer',
  async () => {
    const output = await run([...TSX, 'examples/galaxy-bot.ts', 'easy', '1']);
    expect(output).toMatch(/against easy\n.*\nThe bot won at cycle \d+\.\n$/s);
  },
  WHOLE_GAME_MS,
);

it('has a curl walk-through that wins a game of each kind', async () => {
  const output = await run(['bash', '--norc', 'examples/walkthrough.sh']);
  expect(output).toContain('You won!');
  expect(output).toMatch(/Winner: red\n$/);
});
