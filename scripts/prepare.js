// Builds after `npm ci`, before `npm pack`, and when installed from git. An install without the
// development tools (`npm ci --omit=dev`) cannot build, and uses the `dist` that is there.
import { execSync } from 'node:child_process';
import { chmodSync, existsSync } from 'node:fs';

if (['typescript', 'vite'].every((tool) => existsSync(`node_modules/${tool}`))) {
  execSync('npm run build', { stdio: ['ignore', process.stderr, process.stderr] });
  chmodSync('dist/src/main.js', 0o755);
}
