// Runs the bundle of `launcher.js` that `scripts/bundle-launcher.js` has built, with V8's cache of
// its compiled code. With WRITE_CODE_CACHE set, it writes that cache as it exits.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import v8 from 'node:v8';
import { Script } from 'node:vm';
import './optimise-less.js';

const url = new URL('../../dist/test/launcher.js', import.meta.url);
const filename = fileURLToPath(url);
const cache = `${filename}.cache`;
const isWriting = Boolean(process.env.WRITE_CODE_CACHE);

const cachedData = isWriting ? undefined : readFileSync(cache);
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
if (isWriting) {
  // V8 refuses a cache that was written under other flags, and the server changes some.
  v8.setFlagsFromString = () => undefined;
  process.on('exit', () => writeFileSync(cache, script.createCachedData()));
}
await script.runInThisContext()(createRequire(url), dirname(filename), url.href);
