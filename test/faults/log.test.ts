import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { eventually } from '../support/eventually.js';

const LOG = new URL('../../dist/src/server/runtime/log.js', import.meta.url).href;

/** More than a pipe and the log's queue can hold together. */
const FLOOD = "for (let i = 0; i < 1000; i++) log.info('x'.repeat(10_000));";

/** Runs `code` in a process of its own, with the server's `log`. */
function run(code, stdout = 'pipe') {
  const args = ['--input-type=module', '--eval', `import { log } from '${LOG}'; ${code}`];
  return spawn(process.execPath, args, { stdio: ['pipe', stdout, 'pipe'], timeout: 50_000 });
}

describe.each(['', 'process.exit();'])('a process that ends with %j', (ending) => {
  it('exits although nobody reads its log', async () => {
    const child = run(FLOOD + ending);
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  (existsSync('/dev/full') ? it : it.skip)('exits although the disk is full', async () => {
    expect(await once(run(FLOOD + ending, openSync('/dev/full', 'w')), 'exit')).toEqual([0, null]);
  });

  it('writes its last lines, in order', async () => {
    const output = await text(run(`log.info('one'); log.info('two'); ${ending}`).stdout);
    expect(output).toMatch(/^{.*"one"}\n{.*"two"}\n$/);
  });
});

it('drops whole lines while its reader is stalled, and then resumes', async () => {
  const child = run(`${FLOOD} console.error('flooded'); setInterval(() => log.info('later'), 20);`);
  await once(child.stderr, 'data');
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  await eventually(() => expect(output.endsWith('"later"}\n')).toBe(true)).finally(() =>
    child.kill(),
  );
  const messages = output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line).msg);
  expect(messages.indexOf('later')).toBeLessThan(1000);
});

it('escapes what a terminal would obey, and is still JSON', async () => {
  const output = await text(run("log.info('\\u202e\\u009b2J\\u001b')").stdout);
  expect(output).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(output).msg).toBe('\u202e\u009b2J\u001b');
});
