import type { INestApplication } from '@nestjs/common';
import { SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { VERSION } from '../../runtime/package.js';
import { routeById } from '../route.js';
import { componentSchemas } from '../schema/components.js';
import { HEADERS } from './headers.js';
import { INTRODUCTION, TAGS } from './introduction.js';
import { describeOperation, SHARED_PARAMETERS, type Examples } from './operation.js';
import { sharedResponses } from './problem-responses.js';

const METHODS = ['get', 'post', 'put', 'patch', 'delete'] as const;

/** Nest finds the routes, and each route's `@Route` describes it. One that has none is an error. */
export function createDocument(app: INestApplication): object {
  const head: Omit<OpenAPIObject, 'paths'> = {
    openapi: '3.1.0',
    info: {
      title: 'Starmaze',
      version: VERSION,
      description: INTRODUCTION,
      license: { name: 'MIT', url: 'https://opensource.org/license/mit' },
    },
    servers: [{ url: '/' }],
    tags: Object.entries(TAGS).map(([name, description]) => ({ name, description })),
  };
  const found = SwaggerModule.createDocument(app, head, { autoTagControllers: false });

  const examples: Examples = {};
  const paths = Object.entries(found.paths).map(([path, item]) => {
    const operations = METHODS.flatMap((method) => {
      const operation = item[method];
      if (!operation) return [];
      const described = describeOperation(routeById(operation.operationId), method, path, examples);
      return [[method, { tags: operation.tags, ...described }] as const];
    });
    return [path, Object.fromEntries(operations)] as const;
  });

  return {
    ...head,
    paths: Object.fromEntries(paths),
    components: {
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer', description: 'The `token` from registering.' },
      },
      parameters: SHARED_PARAMETERS,
      headers: HEADERS,
      responses: sharedResponses(),
      schemas: componentSchemas(),
      examples,
    },
  };
}
