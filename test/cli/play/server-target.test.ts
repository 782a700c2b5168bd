import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { useServer } from '../../support/server.js';
import { RIGHT, UP, useUser } from './run.js';

const server = useServer({ REGISTRATION_KEY: 'sesame' });
const user = useUser();

it('starts a server quietly when another program has the port, and stops it again', async () => {
  const other = createServer((_request, response) => response.end('{"status":"ok"}'));
  await once(other.listen(0, '127.0.0.1'), 'listening');
  const run = await user.pipe(RIGHT + UP, ['Board.txt'], { PORT: other.address().port });
  other.close();
  expect(run).toMatchObject({ code: 0, errors: '', output: expect.stringMatching(/^#####/) });
  expect(run.output).toContain('Saved with 10 points');
  expect(statSync(join(user.folder, 'data/starmaze.db')).size).toBeGreaterThan(0);
});

it('goes on with a game whether the configured server is running or not', async () => {
  const env = { DATABASE_URL: server.database.url, REGISTRATION_KEY: 'sesame' };
  const begun = await user.pipe(RIGHT, ['Board.txt'], { ...env, PORT: new URL(server.url).port });
  const lockedOut = await user.pipe('', ['--continue'], env);
  expect(lockedOut.errors).toMatch(/another server is using it.*--server/);

  await server.stop();
  const continued = await user.pipe(UP, ['--continue'], env).finally(() => server.start());
  expect(continued.gameId).toBe(begun.gameId);
  expect(continued.output).toContain('Saved with 10 points');
}, 120_000);

it('asks for a registration key once, and keeps the token where only its user reads it', async () => {
  const play = (...args) => user.pipe('', ['--server', server.url, ...args]);
  expect((await play()).errors).toContain('--registration-key');
  const { gameId } = await play('--registration-key', 'sesame');
  expect((await play('--continue')).output).toContain(
    `--continue ${gameId} --server ${server.url}`,
  );

  const file = join(user.folder, 'starmaze/tokens');
  expect(readFileSync(file, 'utf8')).toMatch(/^smt_\S+ http:\S+\n$/);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

it('plays on, with a warning, when the token cannot be stored', async () => {
  user.write('starmaze', 'a file in the place of the folder');
  const run = await user.pipe('', ['--server', server.url, '--registration-key', 'sesame']);
  expect(run).toMatchObject({ code: 0, errors: expect.stringContaining('cannot be remembered') });
});
