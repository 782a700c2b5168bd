import express, { Router, type RequestHandler, type Response } from 'express';
import swaggerUi from 'swagger-ui-express';
import { stringify } from 'yaml';
import { packagePath } from '../runtime/package.js';

const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "frame-ancestors 'none'",
].join('; ');

const SWAGGER_OPTIONS = {
  customSiteTitle: 'Starmaze API',
  customCss: '.swagger-ui .topbar { display: none }',
  swaggerUrl: '/openapi.json',
  swaggerOptions: { persistAuthorization: true, validatorUrl: null, defaultModelsExpandDepth: 0 },
};

function protect(response: Response): Response {
  return response.set({ 'Content-Security-Policy': POLICY, 'Referrer-Policy': 'no-referrer' });
}

/** All that is outside the API: the web client, Swagger UI and the OpenAPI document. */
export function pages(describe: () => object): RequestHandler {
  let document: object | undefined;
  let yaml: string | undefined;
  const json = () => (document ??= JSON.parse(JSON.stringify(describe())) as object);

  // Make Swagger UI's relative links absolute, so that they work at both `/docs` and `/docs/`.
  const docs = swaggerUi.generateHTML(undefined, SWAGGER_OPTIONS).replaceAll('"./', '"/docs/');

  const router = Router()
    .get('/openapi.json', (_, response) => response.json(json()))
    .get('/openapi.yaml', (_, response) =>
      response.type('application/yaml').send((yaml ??= stringify(json(), { lineWidth: 0 }))),
    )
    .get(['/docs', '/docs/index.html'], (_, response) => protect(response).send(docs))
    .use('/docs', swaggerUi.serveFiles(undefined, SWAGGER_OPTIONS))
    .use(express.static(packagePath('dist/web'), { setHeaders: protect }));

  return (request, response, next) =>
    request.url.startsWith('/v1/') ? next() : router(request, response, next);
}
