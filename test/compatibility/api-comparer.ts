import { follow } from '../support/follow.js';
import { SchemaComparer } from './schema-comparer.js';

/** An error response lists its codes in its description, one a line. */
const codesOf = ({ description }) =>
  Array.from(description.matchAll(/^- `([\w-]+)`/gm), ([, code]) => code);

/** The operation's security schemes. An empty one means that it needs no credentials. */
const accessOf = (document, operation) => {
  const ways = operation.security ?? document.security ?? [];
  return ways.length === 0 ? [''] : ways.map((way) => Object.keys(way).sort().join(' and '));
};

/**
 * Finds what would break a client written against a released OpenAPI document. It reads error codes,
 * `x-known-values` and `x-schema-by-type`, which are this project's own and unknown to general tools.
 */
export class ApiComparer {
  constructor(released, current) {
    Object.assign(this, { released, current });
    this.requests = new SchemaComparer(released, current, 'request');
    this.responses = new SchemaComparer(released, current, 'response');
  }

  *breaks() {
    for (const [path, item] of Object.entries(this.released.paths)) {
      for (const [method, old] of Object.entries(item)) {
        const [route, now] = [
          `${method.toUpperCase()} ${path}`,
          this.current.paths[path]?.[method],
        ];
        if (now) yield* this.#operation(old, now, route);
        else yield `${route} is gone`;
      }
    }
    // A generated client names its types after the schemas, and its methods after the operations.
    for (const name of Object.keys(this.released.components.schemas)) {
      if (!this.current.components.schemas[name]) yield `the schema ${name} is gone`;
    }
  }

  *#operation(old, now, route) {
    if (old.operationId !== now.operationId) yield `${route} has another operationId`;
    const ways = accessOf(this.current, now);
    if (!ways.includes('') && !accessOf(this.released, old).every((way) => ways.includes(way))) {
      yield `${route} admits fewer callers`;
    }
    yield* this.#parameters(old, now, route);

    const [oldBody, newBody] = [
      follow(this.released, old.requestBody),
      follow(this.current, now.requestBody),
    ];
    if (newBody?.required && !oldBody?.required) yield `${route} now needs a body`;
    yield* contentBreaks(this.requests, oldBody, newBody, `${route} body`);

    for (const [status, response] of Object.entries(old.responses)) {
      if (now.responses[status])
        yield* this.#response(response, now.responses[status], `${route} ${status}`);
      else yield `${route} ${status} is gone`;
    }
    for (const status of Object.keys(now.responses)) {
      if (status < 300 && !old.responses[status]) yield `${route} may now succeed with ${status}`;
    }
  }

  *#parameters(old, now, route) {
    const byName = (document, { parameters = [] }) =>
      new Map(
        parameters
          .map((node) => follow(document, node))
          .map((p) => [`${route} ${p.in} ${p.name}`, p]),
      );
    const [before, after] = [byName(this.released, old), byName(this.current, now)];
    for (const [place, { schema }] of before) {
      if (after.has(place)) yield* this.requests.compare(schema, after.get(place).schema, place);
      else yield `${place} is gone`;
    }
    for (const [place, { required }] of after) {
      if (required && !before.get(place)?.required) yield `${place} is now required`;
    }
  }

  *#response(oldNode, newNode, place) {
    const [old, now] = [follow(this.released, oldNode), follow(this.current, newNode)];
    for (const code of codesOf(old)) {
      if (!codesOf(now).includes(code)) yield `${place} has lost the code ${code}`;
    }
    for (const [name, header] of Object.entries(old.headers ?? {})) {
      const kept = follow(this.current, now.headers?.[name]);
      if (!kept) yield `${place} has lost the header ${name}`;
      else if (follow(this.released, header).required && !kept.required) {
        yield `${place} may now lack the header ${name}`;
      }
    }
    yield* contentBreaks(this.responses, old, now, place);
  }
}

function* contentBreaks(schemas, old, now, place) {
  for (const [type, { schema = {} }] of Object.entries(old?.content ?? {})) {
    if (now?.content?.[type]) yield* schemas.compare(schema, now.content[type].schema ?? {}, place);
    else yield `${place} has lost the type ${type}`;
  }
}
