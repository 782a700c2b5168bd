import type { INestApplication } from '@nestjs/common';
import { type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { VERSION } from '../../runtime/package.js';
import { ProblemDetails } from '../problems/problem.dto.js';
import { routeById } from '../route.js';
import { applyFields } from './apply-fields.js';
import type { Schema, Schemas } from './examples.js';
import { HEADERS } from './headers.js';
import { INTRODUCTION, TAGS } from './introduction.js';
import {
  completeOperation,
  type Components,
  type Operation,
  SHARED_PARAMETERS,
} from './operation.js';
import { sharedResponses } from './problem-responses.js';

/** Builds the document with @nestjs/swagger, and completes each operation from its `@Route`. */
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
  applyFields(ProblemDetails);
  const options = { autoTagControllers: false, extraModels: [ProblemDetails] };
  const found = SwaggerModule.createDocument(app, head, options);

  const components: Components = {
    schemas: tidy(found.components?.schemas as Schemas),
    examples: {},
  };
  const paths = Object.entries(found.paths).map(([path, item]) => {
    const operations = Object.entries(item as Record<string, Operation>).map(
      ([method, operation]) => {
        const route = routeById(operation.operationId);
        return [method, completeOperation(operation, { route, method, path }, components)] as const;
      },
    );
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
      ...components,
    },
  };
}

/**
 * Sorts the schemas by name, and unwraps each `$ref` that @nestjs/swagger has put in an `allOf`.
 * OpenAPI 3.1 does not need the wrapper, and some client generators make an extra type of it.
 */
function tidy(schemas: Schemas): Schemas {
  const unwrap = (_: string, value: Schema | null) =>
    value?.allOf?.length === 1 ? { ...value, ...value.allOf[0], allOf: undefined } : value;
  const sorted = Object.entries(schemas).sort(([a], [b]) => (a < b ? -1 : 1));
  return JSON.parse(JSON.stringify(Object.fromEntries(sorted), unwrap)) as Schemas;
}
