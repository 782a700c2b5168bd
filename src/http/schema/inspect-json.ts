import { Problem, quote } from '../problems/problem.js';

const MAX_DEPTH = 12;
const MAX_FIELDS = 100;
/** In one field of the root. A map may have 5,000 fleets of two objects each, and a save two maps. */
const MAX_CONTAINERS = 11_000;
const MAX_VALUES = 100_000;

export const pointerTo = (path: string[]): string =>
  path.map((part) => `/${part.slice(0, 100).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');

/**
 * Refuses, cheaply, what the validator would choke on or let through: deep nesting, hosts of
 * objects, and keys such as `__proto__`, which every object seems to have.
 */
export function inspectJson(root: object): void {
  const path: string[] = [];
  let containers = 0;
  let values = 0;

  const refuse = (detail: string) => Problem.invalid({ pointer: pointerTo(path), detail });

  function visit(container: object): void {
    if (path.length >= MAX_DEPTH) throw refuse(`nested more than ${MAX_DEPTH} deep`);
    if (++containers > MAX_CONTAINERS) throw refuse(`over ${MAX_CONTAINERS} objects and lists`);
    const isList = Array.isArray(container);
    values += isList ? container.length : 0;
    if (values > MAX_VALUES) throw refuse(`over ${MAX_VALUES} items in lists`);
    const keys = Object.keys(container);
    if (!isList && keys.length > MAX_FIELDS) throw refuse(`over ${MAX_FIELDS} fields in an object`);

    for (const key of keys) {
      if (path.length === 0) containers = 0;
      path.push(key);
      if (key in Object.prototype) throw refuse(`${quote(key)} is unknown here`);
      const value: unknown = Reflect.get(container, key);
      if (typeof value === 'object' && value !== null) visit(value);
      path.pop();
    }
  }
  visit(root);
}
