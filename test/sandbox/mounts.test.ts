import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runToExit } from '../../src/bots/run-to-exit.js';
import { hiding, readOnly, systemMounts } from '../../src/bots/sandbox/mounts.js';
import { writeTree } from '../grading/folders.js';

const env = { PATH: '/usr/bin:/bin' };

it('hides private files inside a folder that is shown, but for the parts that are needed', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'starmaze-mounts-'));
  chmodSync(folder, 0o755);
  writeTree(folder, { shown: 'a', 'export.csv': 'b', 'app/data': 'c', 'app/dist/code': 'd' });
  const shown = [...systemMounts([]), ...readOnly([folder, join(folder, 'app/dist')])];
  const mounts = hiding([join(folder, 'app'), join(folder, 'export.csv')], shown);
  const command = 'cat shown export.csv app/data app/dist/code 2>/dev/null; exit 1';
  const failure = await runToExit({ command, env, sandbox: { mounts, workingFolder: folder } }, 30);
  rmSync(folder, { recursive: true });
  expect(failure).toBe('exited with code 1.\nad');
});

it('ends a build that takes too long', async () => {
  const sandbox = { mounts: systemMounts([]), workingFolder: '/' };
  expect(await runToExit({ command: 'sleep 60', env, sandbox }, 0.2)).toBe('took more than 0.2 s.');
});
