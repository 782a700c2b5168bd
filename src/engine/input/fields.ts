// These decorators describe the fields of a class in JSON Schema, and validate nothing. The fields
// of inputs take the decorators in `validators.ts`, which add class-validator's checks to these.

/** A class that describes an input or a response. In OpenAPI, its schema has the class's name. */
export type Dto<T extends object = object> = new () => T;

/** The decorator of a field, which also keeps the field's description for the server to publish. */
export interface Field extends PropertyDecorator {
  readonly schema: object;
  /** The classes that the schema refers to. */
  readonly models: readonly Dto[];
  /** In an input, `null` is a value of this field. */
  readonly keepsNull: boolean;
}

export interface FieldOptions {
  /** For a list, this is either one item or the whole list. */
  example?: unknown;
  /** The field may be left out. */
  optional?: boolean;
  /** `null` is one of its values. Without this, a `null` in an input counts as left out. */
  nullable?: boolean;
  /** The field is a list of such values. In a query, commas separate them. */
  isArray?: boolean;
  minItems?: number;
  maxItems?: number;
  /** The classes that a hand-written schema refers to. */
  models?: readonly Dto[];
}

export interface NumberOptions extends FieldOptions {
  min?: number;
  max?: number;
}

export interface StringOptions extends FieldOptions {
  /** Text with a longest length must also not be empty. */
  maxLength?: number;
  format?: 'date-time';
  /** In a request, the text must match `PRINTABLE`. */
  printable?: boolean;
}

export interface EnumOptions extends FieldOptions {
  values: readonly string[];
  /** Later releases may add values, so the schema allows any text and only lists today's. */
  open?: boolean;
  /** In an input, the value may be in any letter case. */
  anyCase?: boolean;
}

export interface ObjectOptions extends FieldOptions {
  type: Dto;
}

export interface UnionOptions extends FieldOptions {
  /** The field whose value says which of the variants an object is. */
  discriminator: string;
  variants: Record<string, Dto>;
}

export const TIMESTAMP = { format: 'date-time', example: '2026-01-01T12:00:00.000Z' } as const;

const ownFields = new WeakMap<object, Record<string, Field>>();

export function newField(
  schema: object,
  models: readonly Dto[],
  checks: PropertyDecorator[] = [],
  keepsNull = false,
): Field {
  const decorate: PropertyDecorator = (prototype, key) => {
    ownFields.set(prototype.constructor, { ...ownFields.get(prototype.constructor), [key]: field });
    for (const check of checks) check(prototype, key);
  };
  const field = Object.assign(decorate, { schema, models, keepsNull });
  return field;
}

/** A class's fields by name, with those that it inherits. */
export function fieldsOf(dto: object): Record<string, Field> {
  const parent = Reflect.getPrototypeOf(dto);
  return { ...(parent && fieldsOf(parent)), ...ownFields.get(dto) };
}

export function hasFields(dto: object): boolean {
  const parent = Reflect.getPrototypeOf(dto);
  return ownFields.has(dto) || (parent !== null && hasFields(parent));
}

/** Makes a class with the fields of several others, or with those of them that `only` names. */
export function combine(dtos: readonly Dto[], only?: readonly string[]): Dto {
  class Combined {
    [field: string]: unknown;
  }
  for (const [key, field] of dtos.flatMap((dto) => Object.entries(fieldsOf(dto)))) {
    if (only && !only.includes(key)) continue;
    if (key in fieldsOf(Combined)) throw new Error(`two classes declare the field ${key}`);
    field(Combined.prototype, key);
  }
  return Combined;
}

/** Joins words, and names such as `connect-four`, as in `ConnectFourSave`. */
export const pascalCase = (...words: string[]): string =>
  words.join('-').replace(/(?:^|-)(.)/g, (_, first: string) => first.toUpperCase());

/** Names the schema of a class that a function has made. */
export const named = <Class extends Dto>(dto: Class, ...words: string[]): Class =>
  Object.defineProperty(dto, 'name', { value: pascalCase(...words) });

const pathOf = (dto: Dto): string => `#/components/schemas/${dto.name}`;
export const refTo = (dto: Dto): object => ({ $ref: pathOf(dto) });

/** The schema of an object that is one of several classes, as its field `propertyName` says. */
export function oneOf(propertyName: string, variants: Record<string, Dto>) {
  const paths = Object.entries(variants).map(([tag, dto]) => [tag, pathOf(dto)] as const);
  const discriminator = { propertyName, mapping: Object.fromEntries(paths) };
  return { oneOf: Object.values(variants).map(refTo), discriminator };
}

/** Describes a field, given the JSON schema of one value. */
export function ApiField(description: string, value: object, options: FieldOptions = {}) {
  const { example, optional, nullable, isArray, minItems, maxItems, models = [] } = options;
  const isOneItem = isArray && example !== undefined && example !== null && !Array.isArray(example);
  const schema = isArray ? { type: 'array', items: value, minItems, maxItems } : value;
  const described = {
    description,
    ...(nullable ? { anyOf: [schema, { type: 'null' }] } : schema),
    required: !optional,
    example: isOneItem ? [example] : example,
  };
  return newField(described, models);
}

/** Give a `max` if the value can pass 2³¹, since generated clients otherwise hold it in 32 bits. */
export function ApiInteger(description: string, options: NumberOptions = {}) {
  const { min: minimum, max: maximum } = options;
  const format = maximum !== undefined && maximum >= 2 ** 31 ? 'int64' : undefined;
  return ApiField(description, { type: 'integer', format, minimum, maximum }, options);
}

export const ApiNumber = (description: string, options: NumberOptions = {}) =>
  ApiField(description, { type: 'number', minimum: options.min, maximum: options.max }, options);

export const ApiBoolean = (description: string, options: FieldOptions = {}) =>
  ApiField(description, { type: 'boolean' }, options);

export function ApiString(description: string, options: StringOptions = {}) {
  const { maxLength, format } = options;
  const minLength = maxLength === undefined ? undefined : 1;
  return ApiField(description, { type: 'string', format, minLength, maxLength }, options);
}

export function ApiEnum(description: string, options: EnumOptions) {
  const keyword = options.open ? 'x-known-values' : 'enum';
  return ApiField(description, { type: 'string', [keyword]: [...options.values] }, options);
}

export const ApiObject = (description: string, { optional, ...options }: ObjectOptions) =>
  newField({ description, ...options, required: !optional }, [options.type]);

export function ApiUnion(description: string, options: UnionOptions) {
  const { discriminator, variants } = options;
  const models = Object.values(variants);
  return ApiField(description, oneOf(discriminator, variants), { ...options, models });
}
