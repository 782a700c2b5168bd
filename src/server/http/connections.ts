import { setMaxListeners } from 'node:events';
import type { Socket } from 'node:net';
import type { RequestHandler, Response } from 'express';
import type { Limits } from '../config/limits.js';
import { CALLER_GONE } from '../runtime/caller.js';

const FIRST_PROBE_MS = 5;
const SLOWEST_PROBE_MS = 1000;

interface Connection {
  signal: AbortSignal;
  /** Requests that have arrived while an earlier one is still in progress. */
  pipelined: number;
  /** The response that is being made. */
  response?: Response;
  probe?: NodeJS.Timeout;
}

const connections = new WeakMap<Socket, Connection>();

function connectionOf(socket: Socket): Connection {
  const known = connections.get(socket);
  if (known) return known;
  const controller = new AbortController();
  const connection = { signal: controller.signal, pipelined: 0 };
  setMaxListeners(0, controller.signal);
  if (socket.destroyed) controller.abort(CALLER_GONE);
  else socket.once('close', () => controller.abort(CALLER_GONE));
  connections.set(socket, connection);
  return connection;
}

/** Aborts when the connection ends, however it ends. */
export const signalOf = (socket: Socket): AbortSignal => connectionOf(socket).signal;

/**
 * Starts the requests of a connection one at a time, and cuts off a peer that stalls.
 *
 * Node would start pipelined requests at once, though their responses must wait, and it never closes
 * a waiting response whose connection has ended. Whatever such a request held would never be freed.
 */
export function guardConnections(limits: Limits): RequestHandler {
  return (request, response, next) => {
    const { socket } = request;
    const connection = connectionOf(socket);
    const start = () => {
      connection.response = response;
      response.setTimeout(limits.readerStallMs, () => {
        const owesBody = request.readableFlowing && !request.complete;
        if (owesBody || socket.writableLength > 0) socket.destroy();
      });
      next();
    };
    if (response.socket) {
      start();
      return;
    }

    connection.probe ??= probe(socket, connection, FIRST_PROBE_MS);
    if (++connection.pipelined > limits.pipelinedRequests) socket.destroy();
    // Node emits this in the middle of handing over the socket, so the request starts just after.
    response.once('socket', () =>
      process.nextTick(() => {
        connection.pipelined--;
        if (!socket.destroyed) start();
      }),
    );
  };
}

/**
 * Detects the end of a connection that Node has stopped reading because a large body is waiting. It
 * writes `102 Processing`, which fails if the peer has gone. Simple clients mistake that for the
 * response, so only those that pipeline get it. For the others, the end shows once the body is read.
 *
 * The first probes come quickly, because the peer may have gone while its first request waited.
 */
function probe(socket: Socket, connection: Connection, afterMs: number): NodeJS.Timeout {
  return setTimeout(() => {
    if (socket.destroyed) return;
    const { response } = connection;
    if (socket.isPaused() && !response?.headersSent) response?.writeProcessing();
    connection.probe = probe(socket, connection, Math.min(2 * afterMs, SLOWEST_PROBE_MS));
  }, afterMs).unref();
}
