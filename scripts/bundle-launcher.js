// Bundles the tests' launcher, the built server and its libraries into one file, and each worker
// thread into another. The suite starts the command hundreds of times, and most of each start
// would be Node loading and compiling some 2,000 modules.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const WORKERS = readdirSync('dist/src', { recursive: true }).filter((name) =>
  name.endsWith('.worker.js'),
);

const EXTERNAL = [
  // These read files of their own at run time.
  ...['sqlite3', 'piscina', 'swagger-ui-dist'],
  // Nest imports these only if they are used, and they are not installed.
  ...['@nestjs/microservices', '@nestjs/websockets', '@fastify'],
];

/** Points a module's `import.meta.url` at its real place in `dist`, or at a worker's own bundle. */
const keepModuleUrls = {
  name: 'keep-module-urls',
  setup({ onLoad }) {
    onLoad({ filter: /dist.src.*\.js$/ }, async ({ path }) => {
      const url = pathToFileURL(path).href;
      const bundledUrl = url.replace(/(.*)\/dist\/src\//, '$1/dist/test/');
      const contents = (await readFile(path, 'utf8'))
        .replaceAll(".worker.js', import.meta.url", `.worker.js', ${JSON.stringify(bundledUrl)}`)
        .replaceAll('import.meta.url', JSON.stringify(url));
      return { contents };
    });
  },
};

/** Loads whatever stays outside a bundle with `require`, so that no `import` is left in it. */
const requireExternals = {
  name: 'require-externals',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[^.]/ }, ({ path, kind }) => {
      const isExternal = EXTERNAL.some((name) => `${path}/`.startsWith(`${name}/`));
      if (!isExternal && !isBuiltin(path)) return undefined;
      return kind === 'require-call' ? { path, external: true } : { path, namespace: 'external' };
    });
    onLoad({ filter: /./, namespace: 'external' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};

const options = {
  outdir: 'dist/test',
  bundle: true,
  platform: 'node',
  format: 'esm',
  // TypeORM and Swagger use the names of classes.
  keepNames: true,
  minifyWhitespace: true,
  legalComments: 'none',
  plugins: [keepModuleUrls, requireExternals],
  logLevel: 'error',
};

await Promise.all([
  build({
    ...options,
    entryPoints: WORKERS.map((name) => ({ in: `dist/src/${name}`, out: name.slice(0, -3) })),
    banner: {
      js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
    },
  }),
  // Node 20 caches the compiled code of scripts but not of modules, so this bundle is one function.
  build({
    ...options,
    entryPoints: ['test/support/launcher.js'],
    banner: { js: "(async (require, __dirname, bundleUrl) => { 'use strict';" },
    footer: { js: '})' },
    define: { 'import.meta.url': 'bundleUrl' },
  }),
]);

// One start of the server fills the cache with the code that every later start needs.
const folder = mkdtempSync(join(tmpdir(), 'starmaze-bundle-'));
const server = spawn(process.execPath, ['test/support/bundled-launcher.js'], {
  env: { WRITE_CODE_CACHE: '1', PORT: '0', DATABASE_URL: `sqlite:${join(folder, 'games.db')}` },
  stdio: ['ignore', 'ignore', 'pipe'],
});
let errors = '';
server.stderr.on('data', (text) => (errors += text).includes('running at') && server.kill());
const [code] = await once(server, 'close');
rmSync(folder, { recursive: true });
if (code !== 0) throw new Error(`The bundled server failed:\n${errors}`);
