import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { PostgresCluster } from './postgres-cluster.js';

// Runs Jest, with any arguments given, on TEST_POSTGRES_URL or else on a throwaway cluster.

const given = process.env.TEST_POSTGRES_URL;
const cluster = given ? undefined : await PostgresCluster.create();
try {
  const jest = spawn('npm', ['run', '--silent', 'jest', '--', ...process.argv.slice(2)], {
    stdio: 'inherit',
    env: { ...process.env, TEST_POSTGRES_URL: cluster?.url ?? given },
  });
  // The cluster is removed after an interruption too.
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => jest.kill(signal));
  await once(jest, 'exit');
  process.exitCode = jest.exitCode ?? 1;
} finally {
  await cluster?.dispose();
}
