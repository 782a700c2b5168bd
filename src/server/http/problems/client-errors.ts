import {
  type IncomingMessage,
  maxHeaderSize,
  type Server,
  type ServerResponse,
  STATUS_CODES,
} from 'node:http';
import type { Socket } from 'node:net';
import { InvalidInput, type Refusal } from '../../../engine/refusal.js';
import type { Limits } from '../../config/limits.js';
import { Problem } from '../../errors/problem.js';
import { recordRequest } from '../observe.js';
import { PROBLEM_TYPE, toDetails } from './problem-details.js';

const HEADERS_TIMEOUT_MS = 60_000;

type ParserError = Error & { code?: string; reason?: string };

/**
 * Limits how long a request may take to arrive, and responds with a problem when Node refuses one as
 * too slow or malformed. Node's own response would have no body, and would not be logged.
 */
export function handleClientErrors(server: Server, { requestTimeoutMs }: Limits): void {
  Object.assign(server, {
    requestTimeout: requestTimeoutMs,
    headersTimeout: Math.min(requestTimeoutMs, HEADERS_TIMEOUT_MS),
    connectionsCheckingInterval: requestTimeoutMs / 20,
  });

  const latest = new WeakMap<Socket, ServerResponse>();
  server.on('request', ({ socket }: IncomingMessage, response) => latest.set(socket, response));

  server.on('clientError', (error: ParserError, socket: Socket) => {
    const problem = socket.writable && socket.bytesRead > 0 && toProblem(error, server);
    if (problem) respond(problem, socket, latest.get(socket));
    socket.destroy();
  });
}

function respond(problem: Refusal, socket: Socket, latest: ServerResponse | undefined): void {
  const details = toDetails(problem);
  const { status } = details;
  const body = JSON.stringify(details);
  const headers = {
    'Content-Type': PROBLEM_TYPE,
    'Content-Length': Buffer.byteLength(body),
    Connection: 'close',
  };

  if (latest && !latest.req.complete) {
    // The fault is in the body of a request that has its own response, which `observe` logs.
    if (!latest.headersSent) latest.writeHead(status, headers).end(body);
  } else if (!latest || latest.writableFinished) {
    // Only if no earlier response is pending, since the client would mistake this one for it.
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${lines.join('')}\r\n${body}`);
    recordRequest({ status, ms: 0 });
  }
}

/** Returns nothing for a broken connection, on which nobody could read a response. */
function toProblem({ code = '', reason }: ParserError, server: Server): Refusal | undefined {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') {
    const [whole, head] = [server.requestTimeout / 1000, server.headersTimeout / 1000];
    const detail = `a request must arrive within ${whole} seconds, and its headers within ${head}`;
    return new Problem('request-timeout', detail);
  }
  if (code === 'HPE_HEADER_OVERFLOW') {
    const detail = `the URL and the headers may be at most ${maxHeaderSize / 1024} KiB together`;
    return new Problem('headers-too-large', detail);
  }
  // A client that hangs up in the middle of a request causes `HPE_INVALID_EOF_STATE`.
  if (!code.startsWith('HPE_') || code === 'HPE_INVALID_EOF_STATE') return undefined;
  const isUrl = code === 'HPE_INVALID_URL' || code === 'HPE_INVALID_CONSTANT';
  const advice = isUrl ? '; percent-encode spaces and non-ASCII characters in the URL' : '';
  const detail = `the request is not valid HTTP (${reason ?? code})${advice}`;
  return new InvalidInput({ pointer: '', detail });
}
