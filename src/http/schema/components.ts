import { fieldsOf, type Dto, type JsonSchema } from './fields.js';

const used = new Map<string, Dto>();

/** Refers to a class's schema by the class's name, which clients' generated types take too. */
export function refTo(dto: Dto): { $ref: string } {
  if ((used.get(dto.name) ?? dto) !== dto) throw new Error(`two schemas are named ${dto.name}`);
  used.set(dto.name, dto);
  return { $ref: `#/components/schemas/${dto.name}` };
}

/** The schema of every class that was referred to, and of those that they refer to, by name. */
export function componentSchemas(): Record<string, JsonSchema> {
  const schemas: [string, JsonSchema][] = [];
  // A map's iterator also visits the entries that are added on the way.
  for (const [name, dto] of used) schemas.push([name, schemaOf(dto)]);
  return Object.fromEntries(schemas.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** An instance with just the required fields. */
export function exampleOf(dto: Dto): object {
  const fields = [...fieldsOf(dto)].filter(([, field]) => field.required);
  return Object.fromEntries(fields.map(([name, field]) => [name, field.shape.example()]));
}

function schemaOf(dto: Dto): JsonSchema {
  const fields = [...fieldsOf(dto)];
  const required = fields.filter(([, field]) => field.required).map(([name]) => name);
  const properties = Object.fromEntries(
    fields.map(([name, { description, shape }]) => [name, { description, ...shape.schema() }]),
  );
  return { type: 'object', ...(required.length > 0 && { required }), properties };
}
