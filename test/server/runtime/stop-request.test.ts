import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

const MODULE = new URL('../../../dist/src/server/runtime/stop-request.js', import.meta.url);

/** It gives up after a while, so that a failing test leaves no process behind. */
const PROGRAM = `
  const { stopRequest } = await import(${JSON.stringify(MODULE.href)});
  const giveUp = setTimeout(() => undefined, 20_000);
  console.error('ready');
  console.log(await stopRequest());
  clearTimeout(giveUp);
`;

it.each(['starmaze', '"starmaze"', "'starmaze'", 'node dist/src/main.js'])(
  "takes the end of npm's shell for a SIGTERM, when the script is %s",
  async (script) => {
    const command = [process.execPath, '--input-type=module', '--eval', PROGRAM];
    const env = { npm_lifecycle_script: script };
    const shell = spawn('/bin/sh', ['-c', '"$@"; exit', 'sh', ...command], { env });
    const output = text(shell.stdout);
    await once(shell.stderr, 'data');
    shell.kill('SIGKILL');
    expect(await output).toBe('SIGTERM\n');
  },
);
