// Shorthands for `@ApiProperty`, for the fields of answers. They validate nothing: the fields of
// requests take the decorators in `validators.ts`, which add class-validator's to these.
import { withSwagger } from './with-swagger.js';
import type { Dto } from './dto.js';

export interface FieldOptions {
  /** For a list, this is either one item or the whole list. */
  example?: unknown;
  /** The field may be left out. That does not allow `null`. */
  optional?: boolean;
  nullable?: boolean;
  /** The field is a list of such values. In a query, commas separate them. */
  isArray?: boolean;
  minItems?: number;
  maxItems?: number;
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

/** Gives a class's schema a name other than the class's own. */
export const ApiSchema =
  (options: { name: string }): ClassDecorator =>
  (dto) =>
    withSwagger((swagger) => swagger.ApiSchema(options)(dto));

const ApiProperty =
  (options: object): PropertyDecorator =>
  (target, key) =>
    withSwagger((swagger) => swagger.ApiProperty(options)(target, key));

/** Describes a field, given the JSON schema of one value. */
export function ApiField(description: string, value: object, options: FieldOptions = {}) {
  const { example, optional, nullable, isArray, minItems, maxItems } = options;
  const isOneItem = isArray && example !== undefined && example !== null && !Array.isArray(example);
  const schema = isArray ? { type: 'array', items: value, minItems, maxItems } : value;
  return ApiProperty({
    description,
    ...(nullable ? { anyOf: [schema, { type: 'null' }] } : schema),
    required: !optional,
    example: isOneItem ? [example] : example,
  });
}

export const ApiInteger = (description: string, options: NumberOptions = {}) =>
  ApiField(description, { type: 'integer', minimum: options.min, maximum: options.max }, options);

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
  ApiProperty({ description, ...options, required: !optional });

export const ApiUnion =
  (description: string, options: UnionOptions): PropertyDecorator =>
  (target, key) =>
    withSwagger(({ ApiExtraModels, getSchemaPath }) => {
      const mapping = pathsOf(options.variants, getSchemaPath);
      const oneOf = Object.values(mapping).map(($ref) => ({ $ref }));
      const discriminator = { propertyName: options.discriminator, mapping };
      ApiField(description, { oneOf, discriminator }, options)(target, key);
      ApiExtraModels(...Object.values(options.variants))(target.constructor);
    });

export const pathsOf = (dtos: Record<string, Dto>, pathOf: (dto: Dto) => string) =>
  Object.fromEntries(Object.entries(dtos).map(([key, dto]) => [key, pathOf(dto)]));
