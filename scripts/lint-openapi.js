// Runs Redocly without its check for updates. `VARIABLE=value command` does not work on Windows.
import { spawnSync } from 'node:child_process';

const env = { ...process.env, REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
process.exit(spawnSync('redocly lint', { shell: true, stdio: 'inherit', env }).status ?? 1);
