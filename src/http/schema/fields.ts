import { ValidateBy, ValidateIf, ValidateNested } from 'class-validator';

/** A class whose fields are declared with `Field` and `Optional`. */
export type Dto<T extends object = object> = new () => T;

export type JsonSchema = Record<string, unknown>;

/** One description of a value, from which both its validation and its OpenAPI schema come. */
export interface Shape {
  /** A function, so that a class is added to the document only when a route uses it. */
  schema: () => JsonSchema;
  example: () => unknown;
  /** Completes "x must be …". */
  expected: string;
  accepts: (value: unknown) => boolean;
  /** Makes what was sent into what is checked: a DTO from an object, a number from a query's text. */
  convert?: (value: unknown, fromQuery: boolean) => unknown;
  /** Whether the value holds DTOs, to be checked in their turn. */
  nested?: boolean;
}

export interface FieldSpec {
  description: string;
  shape: Shape;
  required: boolean;
}

const declared = new Map<unknown, Map<string, FieldSpec>>();

/** The fields of a class, its ancestors' first. */
export function fieldsOf(dto: unknown): ReadonlyMap<string, FieldSpec> {
  return dto === null ? new Map() : (declared.get(dto) ?? fieldsOf(Object.getPrototypeOf(dto)));
}

export const Field = (description: string, shape: Shape) =>
  declare({ description, shape, required: true });

/** May be left out. It may not be `null`, unless its shape says so. */
export const Optional = (description: string, shape: Shape) =>
  declare({ description, shape, required: false });

function declare(field: FieldSpec) {
  const { shape, required } = field;
  return (prototype: object, name: string): void => {
    const dto = prototype.constructor;
    declared.set(dto, new Map(fieldsOf(dto)).set(name, field));

    const validator = { validate: shape.accepts, defaultMessage: () => shape.expected };
    ValidateBy({ name: 'shape', validator })(prototype, name);
    if (!required) ValidateIf((_, value) => value !== undefined)(prototype, name);
    if (shape.nested) ValidateNested()(prototype, name);
  };
}

/** Makes a DTO, unchecked, from an object that has passed `inspectJson`. */
export function instantiate<T extends object>(dto: Dto<T>, plain: object, fromQuery = false): T {
  const fields = fieldsOf(dto);
  const instance = new dto();
  for (const [name, value] of Object.entries(plain)) {
    const convert = fields.get(name)?.shape.convert;
    Reflect.set(instance, name, convert ? convert(value, fromQuery) : value);
  }
  return instance;
}
