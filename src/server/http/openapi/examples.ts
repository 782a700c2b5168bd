/** The keywords of a JSON schema that examples are made from. */
export interface Schema {
  $ref?: string;
  example?: unknown;
  enum?: string[];
  'x-known-values'?: string[];
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

export type Schemas = Record<string, Schema>;

/** The name of the schema that a `$ref` points at. */
export const nameOf = ({ $ref = '' }: Schema): string => $ref.slice($ref.lastIndexOf('/') + 1);

/** Builds an example from those of the required fields, taking the first of any alternatives. */
export function exampleOf(schema: Schema, schemas: Schemas): unknown {
  if (schema.example !== undefined) return schema.example;
  const inner = schemas[nameOf(schema)] ?? (schema.anyOf ?? schema.oneOf)?.[0];
  if (inner) return exampleOf(inner, schemas);
  if (schema.items) return [exampleOf(schema.items, schemas)];
  if (!schema.properties) return (schema.enum ?? schema['x-known-values'])?.[0];
  const fields = Object.entries(schema.properties).filter(([key]) =>
    schema.required?.includes(key),
  );
  return Object.fromEntries(fields.map(([key, field]) => [key, exampleOf(field, schemas)]));
}
