import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path inside the installed package. This file runs from `dist/src/server/runtime`. */
export const packagePath = (path: string): string =>
  fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

export const { version: VERSION } = JSON.parse(
  readFileSync(packagePath('package.json'), 'utf8'),
) as { version: string };
