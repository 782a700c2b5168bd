import { DECORATORS, generateSchema } from '@nestjs/swagger';
import type { Dto } from '../../engine/input/fields.js';
import { applyFields } from '../http/openapi/apply-fields.js';

type Schema = Record<string, unknown>;

const OPENAPI_ONLY = new Set(['example', 'discriminator']);

const made = new Map<Dto, Schema>();

/** A DTO's schema in plain JSON Schema, with no references, which not every model can follow. */
export function jsonSchemaOf(dto: Dto): Schema {
  const known = made.get(dto);
  if (known) return known;

  applyFields(dto);
  // The variants of a union are declared on the class as extra models.
  const variants = (Reflect.getMetadata(DECORATORS.API_EXTRA_MODELS, dto) ?? []) as Dto[];
  const { schema, schemas } = generateSchema(dto);
  for (const variant of variants) Object.assign(schemas, generateSchema(variant).schemas);
  function simplify(key: string, value: unknown): unknown {
    if (OPENAPI_ONLY.has(key)) return undefined;
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    const { $ref, 'x-known-values': values, ...rest } = value as Schema;
    const target = typeof $ref === 'string' && schemas[$ref.slice($ref.lastIndexOf('/') + 1)];
    return { ...target, ...rest, ...(Array.isArray(values) && { enum: values }) };
  }
  const simple = JSON.parse(JSON.stringify(schema, simplify)) as Schema;
  made.set(dto, simple);
  return simple;
}
