import { isObject } from 'class-validator';
import { faultAt, InvalidInput, quote } from '../refusal.js';

const MAX_DEPTH = 12;
const MAX_FIELDS = 100;
/** Counted for each top-level field. A map may have 5,000 fleets of two objects each. */
const MAX_CONTAINERS = 11_000;
/** Counted for the whole value. A save holds two maps. */
const MAX_ALL_CONTAINERS = 25_000;
const MAX_ITEMS = 100_000;

const isReserved = (key: string) => key in Object.prototype || key === 'prototype';

export const pointerTo = (path: string[]): string =>
  path.map((part) => `/${part.slice(0, 100).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');

export function checkIsObject(value: unknown): asserts value is object {
  if (!isObject(value)) throw new InvalidInput({ pointer: '', detail: 'expected a JSON object' });
}

export function checkIsFile(file: unknown): asserts file is string | Uint8Array {
  if (typeof file === 'string' || ArrayBuffer.isView(file)) return;
  throw new InvalidInput(faultAt('/file', 'must be text or bytes'));
}

/**
 * Quickly refuses a value that would be slow to transform and validate: one that is too deep or has
 * too many parts. It also refuses keys such as `__proto__`, which the libraries silently drop.
 */
export function checkJsonLimits(root: unknown): asserts root is object {
  checkIsObject(root);
  const path: string[] = [];
  let containers = 0;
  let allContainers = 0;
  let items = 0;

  const refuse = (detail: string) => new InvalidInput({ pointer: pointerTo(path), detail });

  function visit(container: object): void {
    if (path.length >= MAX_DEPTH) throw refuse(`nested more than ${MAX_DEPTH} deep`);
    if (++containers > MAX_CONTAINERS) throw refuse(`over ${MAX_CONTAINERS} objects and lists`);
    if (++allContainers > MAX_ALL_CONTAINERS) {
      throw refuse(`over ${MAX_ALL_CONTAINERS} objects and lists in all`);
    }
    const isList = Array.isArray(container);
    items += isList ? container.length : 0;
    if (items > MAX_ITEMS) throw refuse(`over ${MAX_ITEMS} items in lists`);
    const keys = Object.keys(container);
    if (!isList && keys.length > MAX_FIELDS) throw refuse(`over ${MAX_FIELDS} fields in an object`);

    for (const key of keys) {
      if (path.length === 0) containers = 0;
      path.push(key);
      if (isReserved(key)) throw refuse(`${quote(key)} is unknown here`);
      const value: unknown = Reflect.get(container, key);
      if (typeof value === 'object' && value !== null) visit(value);
      path.pop();
    }
  }
  visit(root);
}
