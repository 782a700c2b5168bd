import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { LAUNCHER } from '../support/program.js';

const LONG_WAR = { seed: 1, opponent: { kind: 'computer', level: 'easy' }, maxCycles: 100_000 };
export const LOCKSTEP = { ...LONG_WAR, clock: { mode: 'lockstep' } };
export const FAST_REALTIME = { ...LONG_WAR, clock: { mode: 'realtime', secondsPerCycle: 0.05 } };

/** The timeout of tests that start several processes. Only a test that hangs should reach it. */
export const PATIENCE_MS = 300_000;

export const hasCommand = (name) => spawnSync(name, ['--version']).status === 0;

/** Runs `starmaze` to its end. @param prefix a command to run Node under */
export async function starmaze(args, env, prefix = []) {
  const [command, ...rest] = [...prefix, process.execPath, LAUNCHER, ...args];
  const child = spawn(command, rest, {
    cwd: tmpdir(),
    env: { PATH: process.env.PATH, PORT: '0', ...env },
    timeout: PATIENCE_MS,
  });
  const [stdout, stderr, [code]] = await Promise.all([
    child.stdout.toArray(),
    child.stderr.toArray(),
    once(child, 'close'),
  ]);
  return { code, stdout: stdout.join(''), stderr: stderr.join('') };
}

/** Starts a server again on a new port, since anything may take the old one meanwhile. */
export async function relaunch(server, signal = 'SIGKILL', whileDown = () => undefined) {
  await server.stop(signal);
  await whileDown();
  server.url = undefined;
  await server.start();
}

/** All items of a paged list. */
export async function everyItem(player, url) {
  const items = [];
  for (let cursor = ''; cursor !== null;) {
    const page = await player.ok('GET', `${url}?limit=500${cursor && `&cursor=${cursor}`}`);
    items.push(...page.items);
    cursor = page.nextCursor;
  }
  return items;
}

export const aid = (galaxy, materials) => ({
  type: 'aid',
  planetId: galaxy.planets.find(({ status }) => status === 'neutral').id,
  materials,
});

export async function expectSoundDatabase(database) {
  expect(await database.query('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
  expect(await database.query('PRAGMA foreign_key_check')).toEqual([]);
}
