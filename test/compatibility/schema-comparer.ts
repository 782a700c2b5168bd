import { follow } from '../support/follow.js';

const FLOORS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const CEILINGS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

const fits = (type, wider) =>
  type === wider || wider === 'any' || (type === 'integer' && wider === 'number');
const closedValuesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);
const valuesOf = (schema) => closedValuesOf(schema) ?? schema['x-known-values'];
const variantsOf = (schema) => schema['x-schema-by-type'] ?? schema.discriminator?.mapping;

/**
 * Compares the schemas of two documents, for data that goes one way. What a client sends must still
 * be accepted, and what it receives must still be what it was told to expect.
 */
export class SchemaComparer {
  #compared = new Set();

  /** @param direction `request` or `response` */
  constructor(released, current, direction) {
    Object.assign(this, { released, current, isRequest: direction === 'request' });
  }

  /** Yields each breaking change. One in a named schema is reported once, under that name. */
  *compare(oldNode, newNode, place) {
    if (oldNode.$ref) {
      const pair = `${oldNode.$ref} ${newNode.$ref ?? place}`;
      if (this.#compared.has(pair)) return;
      this.#compared.add(pair);
      place = oldNode.$ref.split('/').at(-1);
    }
    const [old, now] = [follow(this.released, oldNode), follow(this.current, newNode)];
    if (old.allOf || now.allOf) throw new Error(`${place} uses allOf, which is not compared yet`);

    if (this.isRequest && 'default' in old && old.default !== now.default) {
      yield `${place} has another default`;
    }
    if (variantsOf(old)) yield* this.#variants(variantsOf(old), variantsOf(now) ?? {}, place);
    else yield* this.#options(optionsOf(this.released, old), optionsOf(this.current, now), place);
  }

  *#variants(old, now, place) {
    for (const [name, $ref] of Object.entries(old)) {
      if (now[name]) yield* this.compare({ $ref }, { $ref: now[name] }, place);
      else yield `${place} has lost the variant ${name}`;
    }
  }

  *#options(old, now, place) {
    for (const option of this.isRequest ? old : now) {
      const fitting = (this.isRequest ? now : old).filter(({ type }) => fits(option.type, type));
      const other = fitting.find(({ node }) => node?.$ref === option.node?.$ref) ?? fitting[0];
      if (!other) {
        yield `${place} ${this.isRequest ? 'may no longer be' : 'may now be'} ${option.type}`;
        continue;
      }
      const [before, after] = this.isRequest ? [option, other] : [other, option];
      if (before.node) yield* this.compare(before.node, after.node ?? after.schema, place);
      else yield* this.#sameType(before.schema, after.schema, place);
    }
  }

  *#sameType(old, now, place) {
    yield* this.#values(old, now, place);
    yield* this.#limits(old, now, place);
    yield* this.#fields(old, now, place);
    if (old.items) yield* this.compare(old.items, now.items ?? {}, `${place}[]`);
    if (typeof old.additionalProperties === 'object') {
      yield* this.compare(old.additionalProperties, now.additionalProperties || {}, `${place}.*`);
    }
  }

  *#values(old, now, place) {
    const [before, after] = [valuesOf(old), valuesOf(now)];
    for (const value of before ?? []) {
      if (after ? !after.includes(value) : !this.isRequest)
        yield `${place} has lost the value ${value}`;
    }
    if (this.isRequest) {
      if (after && !before) yield `${place} takes only some values`;
    } else if (
      closedValuesOf(old) &&
      !closedValuesOf(now)?.every((value) => before.includes(value))
    ) {
      yield `${place} may have a value outside its closed list`;
    }
  }

  /** A response's limits may widen, since it often echoes a request field whose limit was raised. */
  *#limits(old, now, place) {
    for (const key of ['format', 'pattern']) {
      // `int64` refuses no integer that a request could hold before.
      if (now[key] === 'int64') continue;
      if ((this.isRequest ? now : old)[key] && old[key] !== now[key])
        yield `${place} has another ${key}`;
    }
    if (!this.isRequest) return;
    const tightened = [
      ...FLOORS.filter((key) => now[key] > (old[key] ?? -Infinity)),
      ...CEILINGS.filter((key) => now[key] < (old[key] ?? Infinity)),
    ];
    for (const key of tightened) yield `${place} has a tighter ${key}`;
  }

  *#fields(old, now, place) {
    for (const [name, schema] of Object.entries(old.properties ?? {})) {
      const field = `${place}.${name}`;
      if (!now.properties?.[name]) {
        yield `${field} is gone`;
        continue;
      }
      if (!this.isRequest && old.required?.includes(name) && !now.required?.includes(name)) {
        yield `${field} may now be missing`;
      }
      yield* this.compare(schema, now.properties[name], field);
    }
    for (const name of this.isRequest ? (now.required ?? []) : []) {
      if (!old.required?.includes(name)) yield `${place}.${name} is now required`;
    }
  }
}

/** The types that a value may have, each with its schema, and with its reference if it has a name. */
function optionsOf(document, node) {
  const schema = follow(document, node);
  const alternatives = !variantsOf(schema) && (schema.anyOf ?? schema.oneOf);
  if (alternatives) return alternatives.flatMap((alternative) => optionsOf(document, alternative));
  const types = [schema.type ?? (variantsOf(schema) ? 'object' : 'any')].flat();
  const isWhole = node.$ref || variantsOf(schema);
  return types.map((type) => ({ type, schema, node: isWhole ? node : undefined }));
}
