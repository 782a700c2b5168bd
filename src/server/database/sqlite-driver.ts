import { createRequire } from 'node:module';
import { dirname } from 'node:path';

const require = createRequire(import.meta.url);

/** Why the native `sqlite3` driver cannot be loaded, and what to do, as one sentence. */
export function sqliteDriverProblem(): string | undefined {
  let folder: string;
  try {
    folder = dirname(require.resolve('sqlite3/package.json'));
  } catch {
    // npm leaves out an optional dependency that it cannot compile.
    return 'the sqlite3 driver is not installed; install Python, make and a C++ compiler, and then Starmaze again';
  }
  try {
    require('sqlite3');
    return undefined;
  } catch {
    // This command works wherever the package is, and whichever install scripts npm allows.
    return `the sqlite3 driver is not built for this machine; build it with: npm run install --prefix "${folder}"`;
  }
}
