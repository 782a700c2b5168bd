import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { load } from 'js-yaml';
import { follow } from './follow.js';

export const document = load(readFileSync(new URL('../../openapi.yaml', import.meta.url), 'utf8'));

export const operations = Object.entries(document.paths).flatMap(([path, item]) =>
  Object.entries(item).map(([method, operation]) => ({
    ...operation,
    method: method.toUpperCase(),
    path,
    // Express takes a trailing slash too, as when the fuzzer leaves an id empty.
    pattern: new RegExp(`^${path.replace(/{\w+}/g, '[^/]+')}/?$`),
  })),
);

export const resolve = (node) => follow(document, node);

/**
 * The document allows unknown fields and values, so that later releases can add some. This closes
 * its schemas, since this release must send only what the document names.
 */
function tighten(node) {
  if (Array.isArray(node)) return node.map(tighten);
  if (typeof node !== 'object' || node === null) return node;
  const schema = Object.fromEntries(
    Object.entries(node).map(([key, value]) => [key, tighten(value)]),
  );
  if (schema.$ref) schema.$ref = schema.$ref.replace('#/components/schemas/', 'schema:');
  if (schema.type === 'object' && schema.properties) schema.additionalProperties = false;
  // Generated clients hold such an integer in 32 bits.
  if (schema.type === 'integer' && schema.format !== 'int64') schema.maximum ??= 2 ** 31 - 1;
  if (schema['x-known-values']) schema.enum = schema['x-known-values'];
  const dataByType = schema.properties?.data?.['x-schema-by-type'];
  if (dataByType) {
    schema.allOf = Object.entries(dataByType).map(([type, $ref]) => ({
      if: { properties: { type: { const: type } } },
      then: { properties: { data: tighten({ $ref }) } },
    }));
  }
  return schema;
}

const ajv = addFormats(new Ajv({ strict: false, inlineRefs: false, validateSchema: false }));
for (const [name, schema] of Object.entries(document.components.schemas)) {
  ajv.addSchema(tighten(schema), `schema:${name}`);
}
const validators = new Map();

/** Throws unless `value` fits a schema of the document. */
export function checkSchema(schema, value, what = 'The value') {
  const key = JSON.stringify(schema);
  if (!validators.has(key)) validators.set(key, ajv.compile(tighten(schema)));
  const validate = validators.get(key);
  if (validate(value)) return;
  throw new Error(
    `${what} is outside openapi.yaml: ${JSON.stringify(validate.errors.slice(0, 3))}`,
  );
}

const PROBLEM = { $ref: '#/components/schemas/ProblemDetails' };

/** The web client, Swagger UI and the document itself, none of which the document describes. */
const PAGES = /^\/($|assets\/|docs(\/|$)|openapi\.(json|yaml)$)/;

/**
 * Throws unless the document describes this response: its status, headers, code and body.
 * A route that it lacks is an error too, unless `mayBeUnknown` is set and the server refused it.
 */
export function checkResponse(method, url, { status, headers, body }, mayBeUnknown = false) {
  const path = url.split('?')[0];
  const what = `The ${status} of ${method} ${path}`;
  const listedMethod = method === 'HEAD' ? 'GET' : method;
  const operation = operations.find((op) => op.method === listedMethod && op.pattern.test(path));
  if (!operation) {
    if (method === 'OPTIONS' || PAGES.test(path)) return;
    if (mayBeUnknown && status >= 400) return checkSchema(PROBLEM, body, what);
    throw new Error(
      `${what} is of a route that openapi.yaml lacks. If that is meant, use requestUnknown.`,
    );
  }

  const response = resolve(operation.responses[status]);
  if (!response) throw new Error(`${what} is not in openapi.yaml: ${JSON.stringify(body)}`);
  for (const name of Object.keys(document.components.headers)) {
    const [header, value] = [resolve(response.headers?.[name]), headers[name.toLowerCase()]];
    if (header?.required && !value) throw new Error(`${what} lacks the header ${name}`);
    if (value && !header) throw new Error(`${what} has the undocumented header ${name}`);
  }
  if (!response.content || method === 'HEAD') return;

  const type = headers['content-type']?.split(';')[0];
  if (!response.content[type]) throw new Error(`${what} has the undocumented type ${type}`);
  if (type.endsWith('json')) checkSchema(response.content[type].schema, body, what);
  if (status >= 400 && !response.description.includes(`\`${body.code}\``)) {
    throw new Error(`${what} has the undocumented code ${body.code}`);
  }
}
