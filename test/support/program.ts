import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** The `starmaze` command exactly as users run it. */
export const MAIN = pathOf('../../dist/src/main.js');

/** It is written last when the command is bundled. */
const CODE_CACHE = pathOf('../../dist/test/launcher.js.cache');

/**
 * The same command, which also takes overrides of limits. `npm test` bundles it so that it starts
 * in a third of the time. A bundle that is older than the build is not used.
 */
export const LAUNCHER = pathOf(
  modifiedAt(CODE_CACHE) > builtAt() ? 'bundled-launcher.js' : 'launcher.js',
);

function builtAt() {
  const files = ['../../dist/src', '../../dist/migrations']
    .map(pathOf)
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
    );
  return Math.max(...files.map(modifiedAt));
}
