// Asks the built server for its OpenAPI document, and writes it and the client's types.
// With --check it writes nothing, and fails if either file is stale.
import { spawn } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import openapiTypescript, { astToString } from 'openapi-typescript';

const document = await fetchDocument();
const header = '// Generated from openapi.yaml by `npm run openapi`.\n\n';
const files = {
  'openapi.yaml': document,
  'src/client/schema.d.ts': header + astToString(await openapiTypescript(document)),
};

for (const [path, content] of Object.entries(files)) {
  if (!process.argv.includes('--check')) {
    await writeFile(path, content);
  } else if (content !== (await readFile(path, 'utf8'))) {
    console.error(`${path} is stale: run npm run openapi`);
    process.exitCode = 1;
  }
}

async function fetchDocument(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'starmaze-'));
  const flags = ['--host=127.0.0.1', '--port=0', `--database-url=sqlite:${folder}/empty.db`];
  const server = spawn(process.execPath, ['dist/src/main.js', ...flags], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  try {
    let output = '';
    for await (const chunk of server.stderr) {
      output += String(chunk);
      const url = /running at (\S+)\n/.exec(output)?.[1];
      if (!url) continue;
      const response = await fetch(`${url}/openapi.yaml`);
      if (response.ok) return await response.text();
      throw new Error(`the server cannot describe itself; its log on /openapi.yaml says why`);
    }
    throw new Error(`the server did not start:\n${output}`);
  } finally {
    server.kill('SIGKILL');
    await rm(folder, { recursive: true, force: true });
  }
}
