import { isBoolean, isInt, isNumber, isObject, isString, length } from 'class-validator';
import { exampleOf, refTo } from './components.js';
import { instantiate, type Dto, type JsonSchema, type Shape } from './fields.js';

interface Range {
  min?: number;
  max?: number;
}

function simple(schema: JsonSchema, example: unknown, expected: string, accepts: Shape['accepts']) {
  return { schema: () => schema, example: () => example, expected, accepts } satisfies Shape;
}

function numeric(type: 'integer' | 'number', example: number, { min, max }: Range): Shape {
  const noun = type === 'integer' ? 'a whole number' : 'a number';
  const [low, high] = [min ?? Number.MIN_SAFE_INTEGER, max ?? Number.MAX_SAFE_INTEGER];
  const range = min === undefined ? '' : ` from ${min}${max === undefined ? ' up' : ` to ${max}`}`;
  const accepts = (value: unknown) =>
    isNumber(value) && (type === 'number' || isInt(value)) && value >= low && value <= high;
  return {
    ...simple({ type, minimum: min, maximum: max }, example, noun + range, accepts),
    convert: (value, fromQuery) =>
      fromQuery && isString(value) && /^\d+(\.\d+)?$/.test(value) ? Number(value) : value,
  };
}

export const integer = (example: number, range: Range = {}) => numeric('integer', example, range);

export const number = (example: number, range: Range = {}) => numeric('number', example, range);

export const flag = (example: boolean): Shape => ({
  ...simple({ type: 'boolean' }, example, 'true or false', isBoolean),
  convert: (value, fromQuery) =>
    fromQuery && (value === 'true' || value === 'false') ? value === 'true' : value,
});

/** Any text, or with `max`, text of 1 to `max` characters. */
export const text = (example: string, max?: number): Shape =>
  max === undefined
    ? simple({ type: 'string' }, example, 'text', isString)
    : simple(
        { type: 'string', minLength: 1, maxLength: max },
        example,
        `text of 1 to ${max} characters`,
        (value) => isString(value) && value.length <= 2 * max && length(value, 1, max),
      );

/** Text that is shown to people, so it has no control characters and is not blank. */
export function label(example: string, max = 100): Shape {
  const base = text(example, max);
  return {
    ...base,
    expected: `${base.expected}, not blank and without control characters`,
    accepts: (value) =>
      base.accepts(value) && /\S/.test(String(value)) && !/[\p{Cc}\p{Cs}]/u.test(String(value)),
  };
}

export const timestamp = (): Shape =>
  simple({ type: 'string', format: 'date-time' }, '2026-01-01T12:00:00.000Z', 'a time', isString);

export const choice = (values: readonly string[], example = values[0]): Shape =>
  simple(
    { type: 'string', enum: [...values] },
    example,
    values.length === 1 ? String(values[0]) : `one of ${values.join(', ')}`,
    (value) => isString(value) && values.includes(value),
  );

/** A choice that later releases may widen, so its schema admits any text. */
export const openChoice = (values: readonly string[], example = values[0]): Shape => ({
  ...choice(values, example),
  schema: () => ({ type: 'string', 'x-known-values': [...values] }),
});

export const nullable = (shape: Shape, example = shape.example): Shape => ({
  ...shape,
  schema: () => ({ anyOf: [shape.schema(), { type: 'null' }] }),
  example,
  expected: `${shape.expected}, or null`,
  accepts: (value) => value === null || shape.accepts(value),
});

export const object = (dto: Dto): Shape => ({
  schema: () => refTo(dto),
  example: () => exampleOf(dto),
  expected: 'an object',
  accepts: isObject,
  convert: (value) => (isObject(value) ? instantiate(dto, value) : value),
  nested: true,
});

/** An object with keys of the caller's choosing. */
export const recordOf = (shape: Shape, example: object): Shape => ({
  schema: () => ({ type: 'object', additionalProperties: shape.schema() }),
  example: () => example,
  expected: `an object in which each value is ${shape.expected}`,
  accepts: (value) => isObject(value) && Object.values(value).every(shape.accepts),
});

/** In a query, the items are separated by commas. */
export function listOf(shape: Shape, { min, max }: Range = {}, example?: unknown[]): Shape {
  const size = max === undefined ? '' : ` of ${min ?? 0} to ${max} items`;
  const fits = ({ length }: unknown[]) => length >= (min ?? 0) && length <= (max ?? Infinity);
  return {
    schema: () => ({ type: 'array', items: shape.schema(), minItems: min, maxItems: max }),
    example: () => example ?? [shape.example()],
    expected: `a list${size}, each ${shape.expected}`,
    accepts: (value) => Array.isArray(value) && fits(value) && value.every(shape.accepts),
    convert(value, fromQuery) {
      const items = fromQuery ? String(value).split(',') : value;
      if (!Array.isArray(items) || !fits(items) || !shape.convert) return items;
      return items.map((item) => shape.convert?.(item, fromQuery));
    },
    nested: shape.nested,
  };
}
