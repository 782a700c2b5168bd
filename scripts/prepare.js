// Builds after `npm ci`, before `npm pack`, and when installed from git. An install without the
// development tools (`npm ci --omit=dev`) cannot build, and uses the `dist` that is there.
import { execSync } from 'node:child_process';
import { chmodSync, existsSync } from 'node:fs';

if (['typescript', 'vite'].every((tool) => existsSync(`node_modules/${tool}`))) {
  // Types are not checked, since those of sqlite3 are missing where npm could not install it.
  execSync('npm run build:server -- --noCheck && npm run build:web', {
    stdio: ['ignore', process.stderr, process.stderr],
  });
  chmodSync('dist/src/main.js', 0o755);
}
