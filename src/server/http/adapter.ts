import { createServer, IncomingMessage, ServerResponse } from 'node:http';
import { ExpressAdapter } from '@nestjs/platform-express';
import type { Express, Response } from 'express';
import { sendJson } from './send-json.js';

/** Longer than a proxy's idle timeout, so that no proxy reuses a connection just as it is closed. */
const KEEP_ALIVE_MS = 125_000;

/** Nest's Express adapter, with two overrides that make every request cheaper. */
export class Adapter extends ExpressAdapter {
  /**
   * Express swaps the prototype of each request and response for its own, which makes V8 slow at
   * all that touches them. Made with that prototype from the start, they need no swap.
   */
  override initHttpServer(): void {
    const app = this.getInstance<Express>();
    class AppRequest extends IncomingMessage {}
    class AppResponse<Request extends IncomingMessage> extends ServerResponse<Request> {}
    app.request = Object.setPrototypeOf(AppRequest.prototype, app.request) as Express['request'];
    app.response = Object.setPrototypeOf(
      AppResponse.prototype,
      app.response,
    ) as Express['response'];

    const classes = { IncomingMessage: AppRequest, ServerResponse: AppResponse };
    this.setHttpServer(createServer({ ...classes, keepAliveTimeout: KEEP_ALIVE_MS }, app));
  }

  /** A plain object needs none of the sniffing and header parsing that `response.json` does. */
  override reply(response: Response, body: unknown, statusCode?: number): unknown {
    if (body?.constructor !== Object) return super.reply(response, body, statusCode);
    response.statusCode = statusCode ?? response.statusCode;
    sendJson(response, body);
    return response;
  }
}
