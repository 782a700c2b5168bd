import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  type CallToolResult,
  createMcpHandler,
  McpServer,
  ProtocolErrorCode,
  type StandardSchemaWithJSON,
} from '@modelcontextprotocol/server';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { decodeText } from '../../engine/decode-text.js';
import type { Dto } from '../../engine/input/fields.js';
import { checkJsonLimits } from '../../engine/input/json-limits.js';
import { Refusal } from '../../engine/refusal.js';
import { messageOf } from '../config/operator-error.js';
import { DatabaseUnavailable } from '../database/errors.js';
import { Overloaded } from '../errors/overloaded.js';
import { log } from '../runtime/log.js';
import { VERSION } from '../runtime/package.js';
import type { RequestContext } from '../runtime/request-context.js';
import { jsonSchemaOf } from './json-schema.js';
import type { Tool } from './tool.js';
import type { ToolsService } from './tools.service.js';

const INSTRUCTIONS =
  'Starmaze has two games: a maze chase and a galactic war. Read the rules of one, then start a game. Every move is saved.';

/** What to try next, for the refusals whose own words do not say. */
const ADVICE: Record<string, string> = {
  'game-not-found': 'list_games gives the ids of your games.',
  'game-over': 'start_game begins another.',
  'wrong-clock': 'Leave out advance, since cycles pass by themselves.',
  'insufficient-materials': 'Queue the build, lower some aid, or build mines first.',
  'planet-busy': 'Add "queue": true to the order.',
};

/** Handles one MCP message with a server of its own, so that nothing is kept between requests. */
export async function serveMessage(
  { tools }: ToolsService,
  context: RequestContext,
  request: IncomingMessage,
  response: ServerResponse,
  body: Buffer,
): Promise<void> {
  let message: unknown;
  try {
    message = JSON.parse(decodeText(body, { fatal: true }));
    // This also refuses a batch, in which many calls would count as one request.
    checkJsonLimits(message);
  } catch (error) {
    const { InvalidRequest, ParseError } = ProtocolErrorCode;
    refuse(response, error instanceof Refusal ? InvalidRequest : ParseError, messageOf(error));
    return;
  }
  const handler = createMcpHandler(() => serverFor(tools, context));
  await toNodeHandler(handler)(request, response, message).finally(() => handler.close());
}

function refuse(response: ServerResponse, code: ProtocolErrorCode, message: string): void {
  response.writeHead(400, { 'Content-Type': 'application/json' });
  response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code, message } }));
}

function serverFor(tools: Record<string, Tool>, context: RequestContext): McpServer {
  const server = new McpServer(
    { name: 'starmaze', version: VERSION },
    { instructions: INSTRUCTIONS, capabilities: { tools: { listChanged: false } } },
  );
  for (const [name, { description, input, isReadOnly, run }] of Object.entries(tools)) {
    const annotations = { readOnlyHint: isReadOnly, destructiveHint: false, openWorldHint: false };
    server.registerTool(name, { description, inputSchema: described(input), annotations }, (args) =>
      run(context, args).then(textResult, (error: unknown) => ({
        ...textResult(explain(error)),
        isError: true,
      })),
    );
  }
  return server;
}

/** Describes a tool's input, and lets any through: the tool validates it, in the API's own words. */
function described(dto: Dto): StandardSchemaWithJSON {
  const jsonSchema = { input: () => jsonSchemaOf(dto), output: () => jsonSchemaOf(dto) };
  const validate = (value: unknown) => ({ value });
  return { '~standard': { version: 1, vendor: 'starmaze', validate, jsonSchema } };
}

const textResult = (text: string): CallToolResult => ({ content: [{ type: 'text', text }] });

function explain(error: unknown): string {
  if (error instanceof Refusal) {
    const advice = ADVICE[error.code] ?? 'Nothing was changed. Correct that, and call again.';
    return `${error.code}: ${error.message}\n${advice}`;
  }
  if (error instanceof Overloaded || error instanceof DatabaseUnavailable) {
    return 'The server is busy. Wait a second, and look at the game before you call again.';
  }
  log.error({ err: error }, 'a tool failed');
  return 'internal-error: the server has a fault, which is in its log.';
}
