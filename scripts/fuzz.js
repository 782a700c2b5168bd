// npm run fuzz -- [--seed N] [--seconds N]
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';

const { seed, seconds } = parseArgs({
  options: {
    seed: { type: 'string', default: String(randomInt(2 ** 32)) },
    seconds: { type: 'string', default: '300' },
  },
}).values;

if (![seed, seconds].every((value) => /^\d+$/.test(value))) {
  console.error('--seed and --seconds take whole numbers');
  process.exit(2);
}

console.log(`To repeat this run: npm run fuzz -- --seed ${seed} --seconds ${seconds}`);
const { status } = spawnSync('npm test --silent -- --runInBand test/fuzz', {
  shell: true,
  stdio: 'inherit',
  env: { ...process.env, FUZZ_SEED: seed, FUZZ_SECONDS: seconds },
});
process.exit(status ?? 1);
