import type { DynamicModule, LoggerService } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { collectDefaultMetrics } from 'prom-client';
import { AppModule } from './app.module.js';
import { Limits } from './config/limits.js';
import { messageOf, OperatorError } from './config/operator-error.js';
import type { Settings } from './config/settings.js';
import { Database } from './database/database.js';
import { Adapter } from './http/adapter.js';
import { compress } from './http/compress.js';
import { guardConnections } from './http/connections.js';
import { refuseForeignPages } from './http/foreign-pages.js';
import { observe } from './http/observe.js';
import { createDocument } from './http/openapi/document.js';
import { pages } from './http/pages.js';
import { parseQuery } from './http/parse-query.js';
import { handleClientErrors } from './http/problems/client-errors.js';
import { log } from './runtime/log.js';
import { SCHEMA } from './schema.js';

/** How long requests that are under way at a shutdown have to finish. */
const GRACE_MS = 5000;

const EXPOSED_HEADERS = 'ETag,Location,Retry-After,Idempotent-Replayed,Content-Disposition';

const nestLogger: LoggerService = {
  log: (message: string) => log.trace(message),
  warn: (message: string) => log.warn(message),
  error: (message: unknown, stack?: unknown) => log.error({ stack }, messageOf(message)),
};

export interface Server {
  url: string;
  /** Ends streams, lets requests finish, and closes the database. */
  stop(graceMs?: number): Promise<void>;
}

export async function startServer(settings: Settings, limits?: Partial<Limits>): Promise<Server> {
  log.level = settings.logLevel;
  collectDefaultMetrics();
  const database = await Database.open(settings.databaseUrl, SCHEMA, 'server');
  const app = await createApp(AppModule.with(settings, database, limits), settings);
  const stop = (graceMs = GRACE_MS) => closeApp(app, graceMs).then(() => database.close());

  const { host, port } = settings;
  try {
    await app.init();
    // Nest's own `listen` would log a failure as well as throw it.
    await once(app.getHttpServer().listen(port, host), 'listening');
  } catch (error) {
    await stop();
    const isTaken = messageOf(error).includes('EADDRINUSE');
    const reason = isTaken ? 'the port is in use; pick another with PORT' : messageOf(error);
    throw new OperatorError(`cannot start on ${host}:${port}: ${reason}`);
  }
  return { url: urlOf(app.getHttpServer().address() as AddressInfo), stop };
}

async function createApp(root: DynamicModule, settings: Settings): Promise<NestExpressApplication> {
  // Each route reads its own body, once the caller is known.
  const options = { bodyParser: false, abortOnError: false, logger: nestLogger };
  const app = await NestFactory.create<NestExpressApplication>(root, new Adapter(), options);
  app.disable('x-powered-by').disable('etag').set('trust proxy', settings.trustProxy);
  app.set('query parser', parseQuery);
  handleClientErrors(app.getHttpServer(), app.get(Limits));

  app.use(guardConnections(app.get(Limits)), observe, refuseForeignPages(settings), compress());
  // Any origin that gets this far is allowed, so it is echoed.
  const origin = settings.corsOrigins === '*' ? '*' : true;
  app.enableCors({ origin, exposedHeaders: EXPOSED_HEADERS, maxAge: 7200 });
  app.use(pages(() => createDocument(app)));
  return app;
}

async function closeApp(app: NestExpressApplication, graceMs: number): Promise<void> {
  const http = app.getHttpServer();
  const closeIdle = setInterval(() => http.closeIdleConnections(), 20);
  const closeAll = setTimeout(() => http.closeAllConnections(), graceMs);
  await app.close();
  clearInterval(closeIdle);
  clearTimeout(closeAll);
}

function urlOf({ address, family, port }: AddressInfo): string {
  if (address === '0.0.0.0' || address === '::') return `http://localhost:${port}`;
  return family === 'IPv6' ? `http://[${address}]:${port}` : `http://${address}:${port}`;
}
