import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { eventually } from '../support/eventually.js';

const folder = mkdtempSync(join(tmpdir(), 'starmaze-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

function run(code) {
  const args = [
    '--input-type=module',
    '-e',
    `import { startServer } from 'starmaze/server'; ${code}`,
  ];
  const env = { TMPDIR: folder, DATABASE_URL: 'must not be read' };
  return promisify(execFile)(process.execPath, args, { env });
}

it('starts several quiet servers that share nothing, and leaves nothing behind', async () => {
  const { stdout, stderr } = await run(`
    const servers = await Promise.all([startServer(), startServer({ registrationKey: 'key' })]);
    for (const { url } of servers) {
      const { status } = await fetch(url + '/v1/players', { method: 'POST', body: '{"name":"Ada"}' });
      const metrics = await (await fetch(url + '/metrics')).text();
      console.log(status, metrics.includes('status="201"'));
    }
    // The second is forgotten, and must end with this process.
    await servers[0].stop();
    await servers[0].stop();
    await fetch(servers[0].url).catch(() => console.log('stopped'));`);
  expect([stdout, stderr]).toEqual(['201 true\n403 false\nstopped\n', '']);
  await eventually(() => expect(readdirSync(folder)).toEqual([]));
});

it('says what is wrong with a setting', async () => {
  const { stdout } = await run(`
    for (const settings of [{ port: -1 }, { colour: 'red' }]) {
      await startServer(settings).catch((error) => console.log(error.message));
    }`);
  expect(stdout).toMatch(/^PORT .* must be .*\n"colour" is no setting; there are port, /);
  expect(readdirSync(folder)).toEqual([]);
});
