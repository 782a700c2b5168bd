// Bundles the tests' launcher, the built server and its libraries into one file, and each worker
// thread into another. The suite starts the server about a hundred times, and half of each start
// is Node loading some 2,000 modules.
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const WORKERS = readdirSync('dist/src', { recursive: true }).filter((name) =>
  name.endsWith('.worker.js'),
);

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

await build({
  entryPoints: [
    { in: 'test/support/launcher.js', out: 'launcher' },
    ...WORKERS.map((name) => ({ in: `dist/src/${name}`, out: name.replace(/\.js$/, '') })),
  ],
  outdir: 'dist/test',
  bundle: true,
  platform: 'node',
  format: 'esm',
  // TypeORM and Swagger use the names of classes.
  keepNames: true,
  external: [
    // These read files of their own at run time.
    ...['sqlite3', 'piscina', 'swagger-ui-express'],
    // Nest imports these only if they are used, and they are not installed.
    ...['@nestjs/microservices', '@nestjs/websockets', '@fastify/*'],
  ],
  // The CommonJS libraries in the bundle need these two.
  banner: {
    js: `const require = process.getBuiltinModule('module').createRequire(import.meta.url);
         const __dirname = import.meta.dirname;`,
  },
  plugins: [keepModuleUrls],
  logLevel: 'error',
});
