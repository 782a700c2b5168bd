import { Client as McpClient, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { operations, resolve } from '../../support/contract.js';
import { openStream } from '../../support/events.js';

/** The first would lock the caller out, and the others would rightly change what is hidden. */
const SKIPPED = ['replaceToken', 'finishTournament', 'reopenTournament', 'resetEntry'];

/** What gives up a game comes last, and after it what deletes a tournament. */
const lateness = ({ operationId, method }) =>
  Number(/^(delete|resign)/.test(operationId)) +
  Number(method === 'DELETE') +
  Number(operationId === 'deleteTournament');

/**
 * Calls every route of openapi.yaml with each id, query and type of response that fits it.
 * @param ids lists of ids by the route's first segment, and single values by a parameter's name
 * @param queries lists of values by a query parameter's name
 */
export async function walkRoutes(client, ids, queries) {
  const responses = [];
  for (const op of operations.toSorted((a, b) => lateness(a) - lateness(b))) {
    if (SKIPPED.includes(op.operationId)) continue;
    const parameters = op.parameters.map(resolve);
    const fitting = parameters.flatMap(({ name, in: place }) =>
      place === 'query' ? (queries[name] ?? []).map((value) => `${name}=${value}`) : [],
    );
    for (const id of op.path.includes('{id}') ? (ids[op.path.split('/')[2]] ?? []) : ['']) {
      const path = op.path.replace(/{(\w+)}/g, (_, name) =>
        name === 'id' ? id : (ids[name] ?? parameters.find((p) => p.name === name).example),
      );
      for (const query of ['', ...fitting, 'unknown=1']) {
        for await (const response of call(client, op, `${path}?${query}`))
          responses.push({ id, ...response });
      }
    }
  }
  return responses;
}

async function* call(client, op, url) {
  const types = Object.keys(resolve(op.responses[200])?.content ?? { '*/*': {} });
  const [example] = Object.values(op.requestBody?.content['application/json'].examples ?? {});
  for (const type of types) {
    if (type === 'text/event-stream' && (await isAdmitted(client, url))) {
      const stream = await openStream(client, url);
      await stream.first('state');
      stream.close();
      yield { url, type, ok: true, text: JSON.stringify([stream.headers, stream.events]) };
      continue;
    }
    const request = client.request(op.method, url, resolve(example)?.value).set('Accept', type);
    const { ok, text, headers } = await request;
    yield { url, type, ok, text: JSON.stringify(headers) + text };
  }
}

/** A stream that opens never ends, so its status is read without its body. */
async function isAdmitted({ server, token }, url) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(server.url + url, { headers });
  await response.body.cancel();
  return response.ok;
}

const TOOL_ARGUMENTS = { game: 'maze', moves: ['pass'], orders: [], advance: 1 };

/** Calls every MCP tool, once for each game. */
export async function walkTools({ server, token }, gameIds) {
  const mcp = new McpClient({ name: 'test', version: '1' });
  const requestInit = { headers: { Authorization: `Bearer ${token}` } };
  await mcp.connect(
    new StreamableHTTPClientTransport(new URL('/mcp', server.url), { requestInit }),
  );
  const responses = [];
  for (const { name, inputSchema } of (await mcp.listTools()).tools) {
    for (const id of 'gameId' in inputSchema.properties ? gameIds : ['']) {
      const given = Object.entries({ ...TOOL_ARGUMENTS, gameId: id });
      const fitting = Object.fromEntries(
        given.filter(([field]) => field in inputSchema.properties),
      );
      const result = await mcp.callTool({ name, arguments: fitting });
      responses.push({
        id,
        url: `the tool ${name}`,
        ok: !result.isError,
        text: JSON.stringify(result),
      });
    }
  }
  await mcp.close();
  return responses;
}

export const leaksIn = (responses, secrets) =>
  responses.flatMap(({ url, text }) =>
    secrets.filter((secret) => text.includes(secret)).map((secret) => `${url}: ${secret}`),
  );
