import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Client as McpClient, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';

const ENTRY_POINTS = ['starmaze/engine', 'starmaze/client', 'starmaze/server'];

/** The names that programs rely on, besides those of `openapi.yaml` and the command line. */
export async function publicNames(client) {
  return [
    ...(await exportedNames()),
    ...(await toolsOf(client)),
    ...(await metricsOf(client)),
  ].sort();
}

/** Node imports the built package by its name, as a user's program would. */
async function exportedNames() {
  const script = `
    for (const entry of ${JSON.stringify(ENTRY_POINTS)}) {
      for (const name of Object.keys(await import(entry))) console.log(entry, name);
    }`;
  const args = ['--input-type=module', '--eval', script];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  // What Node adds to a CommonJS module depends on its version.
  return stdout.match(/^\S+ (?!default$|__esModule$)\w+$/gm).map((name) => `export ${name}`);
}

async function toolsOf({ server, token }) {
  const mcp = new McpClient({ name: 'test', version: '1' });
  const requestInit = { headers: { Authorization: `Bearer ${token}` } };
  await mcp.connect(
    new StreamableHTTPClientTransport(new URL('/mcp', server.url), { requestInit }),
  );
  const { tools } = await mcp.listTools().finally(() => mcp.close());
  return tools.flatMap(({ name, inputSchema: { properties = {} } }) => [
    `tool ${name}`,
    ...Object.keys(properties).map((field) => `tool ${name} ${field}`),
  ]);
}

async function metricsOf(client) {
  const { text } = await client.get('/metrics').expect(200);
  return text.match(/(?<=^# TYPE )starmaze_.*/gm).map((metric) => `metric ${metric}`);
}
