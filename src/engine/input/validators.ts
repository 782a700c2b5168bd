// Each field of an input has one of these decorators. It joins the field's description to the
// decorators of class-validator and class-transformer, so the checks and the document cannot disagree.
import 'reflect-metadata';
import './remember-rules.js';
import { plainToInstance, Transform, Type } from 'class-transformer';
import {
  ArrayMaxSize,
  ArrayMinSize,
  IsArray,
  IsBoolean,
  IsIn,
  IsInt,
  IsNumber,
  IsObject,
  isObject,
  IsString,
  isString,
  Length,
  Matches,
  Max,
  Min,
  ValidateIf,
  ValidateNested,
  type ValidationOptions,
} from 'class-validator';
import * as api from './fields.js';
import type { Dto } from './fields.js';

/** The class-transformer options for a query, in which every value arrives as text. */
export const FROM_QUERY = { groups: ['query'] };

/** Not blank, with no control characters and no unpaired surrogates. */
export const PRINTABLE = /^(?=.*\S)[^\p{Cc}\p{Cs}]*$/su;

/** A name that is shown to people. */
export const DISPLAY_NAME = { maxLength: 100, printable: true };

/**
 * Describes a field, and adds the checks for `optional`, `nullable` and `isArray` to those of a single
 * value. They all share one message, which says everything that the field must be.
 * @param expected completes the sentence "x must be …"
 */
export function ValidateField(
  described: api.Field,
  expected: string,
  { optional, nullable, isArray, minItems, maxItems }: api.FieldOptions,
  checks: (options: ValidationOptions) => (PropertyDecorator | false | undefined)[],
): api.Field {
  const size = maxItems === undefined ? '' : ` of ${minItems ?? 0} to ${maxItems} items`;
  const whole = isArray ? `a list${size}, each ${expected}` : expected;
  const message = `must be ${whole}${nullable ? ', or null' : ''}`;
  const decorators = [
    optional && ValidateIf((_, value) => value !== undefined),
    nullable && ValidateIf((_, value) => value !== null),
    isArray && Transform(({ value }) => String(value).split(','), FROM_QUERY),
    isArray && IsArray({ message }),
    minItems !== undefined && ArrayMinSize(minItems, { message }),
    maxItems !== undefined && ArrayMaxSize(maxItems, { message }),
    ...checks({ message, each: isArray }),
  ];
  const applied = decorators.filter((decorator) => typeof decorator === 'function');
  return api.newField(described.schema, described.models, applied, nullable);
}

const TransformItems = (convert: (item: unknown) => unknown, options?: typeof FROM_QUERY) =>
  Transform(({ value }) => (Array.isArray(value) ? value.map(convert) : convert(value)), options);

/** Converts the field's text, or each text in its list. Other values are left to be refused. */
export const TransformText = (convert: (text: string) => unknown, options?: typeof FROM_QUERY) =>
  TransformItems((item) => (isString(item) ? convert(item) : item), options);

function ValidateRange(description: string, options: api.NumberOptions, isWhole: boolean) {
  const { min, max } = options;
  const described = (isWhole ? api.ApiInteger : api.ApiNumber)(description, options);
  const range = min === undefined ? '' : ` from ${min}${max === undefined ? ' up' : ` to ${max}`}`;
  return ValidateField(described, `a ${isWhole ? 'whole ' : ''}number${range}`, options, (each) => [
    TransformText((text) => (/^\d+(\.\d+)?$/.test(text) ? Number(text) : text), FROM_QUERY),
    isWhole ? IsInt(each) : IsNumber({}, each),
    Min(min ?? Number.MIN_SAFE_INTEGER, each),
    Max(max ?? Number.MAX_SAFE_INTEGER, each),
  ]);
}

export const ValidateInteger = (description: string, options: api.NumberOptions = {}) =>
  ValidateRange(description, options, true);

export const ValidateNumber = (description: string, options: api.NumberOptions = {}) =>
  ValidateRange(description, options, false);

export const ValidateBoolean = (description: string, options: api.FieldOptions = {}) =>
  ValidateField(api.ApiBoolean(description, options), 'true or false', options, (each) => [
    TransformText((text) => (/^(true|false)$/.test(text) ? text === 'true' : text), FROM_QUERY),
    IsBoolean(each),
  ]);

export function ValidateString(description: string, options: api.StringOptions = {}) {
  const { maxLength, printable } = options;
  const length = maxLength === undefined ? '' : ` of 1 to ${maxLength} characters`;
  const expected = `text${length}${printable ? ', not blank and without control characters' : ''}`;
  return ValidateField(api.ApiString(description, options), expected, options, (each) => [
    maxLength === undefined ? IsString(each) : Length(1, maxLength, each),
    printable && Matches(PRINTABLE, each),
  ]);
}

export function ValidateEnum(description: string, options: api.EnumOptions) {
  const { values } = options;
  const expected = `${values.length > 1 ? 'one of ' : ''}${values.join(', ')}`;
  const described = api.ApiEnum(description, options);
  return ValidateField(described, expected, options, (each) => [
    options.anyCase && TransformText((text) => text.toLowerCase()),
    IsIn(values, each),
  ]);
}

export const ValidateObject = (description: string, options: api.ObjectOptions) =>
  ValidateField(api.ApiObject(description, options), 'an object', options, (each) => [
    Type(() => options.type),
    IsObject(each),
    ValidateNested(),
  ]);

export interface Union extends api.UnionOptions {
  toInstance: (plain: object) => object;
}

/**
 * The options of a field that holds one of several classes. The `discriminator` option of `@Type`
 * is not used, since it throws on a `null` in a list, and cannot point at an unknown tag.
 */
export function unionOf(discriminator: string, variants: Record<string, Dto>): Union {
  class UnknownVariant {
    [field: string]: unknown;
  }
  ValidateEnum('', { values: Object.keys(variants) })(UnknownVariant.prototype, discriminator);

  const byTag = new Map<unknown, Dto>(Object.entries(variants));
  function toInstance(plain: object): object {
    const tag: unknown = Reflect.get(plain, discriminator);
    const dto = byTag.get(tag);
    return plainToInstance(dto ?? UnknownVariant, dto ? plain : { [discriminator]: tag });
  }
  return { discriminator, variants, toInstance };
}

export const ValidateUnion = (description: string, options: Union) =>
  ValidateField(api.ApiUnion(description, options), 'an object', options, (each) => [
    TransformItems((item) => (isObject(item) ? options.toInstance(item) : item)),
    IsObject(each),
    ValidateNested(),
  ]);
