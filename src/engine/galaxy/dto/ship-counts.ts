import { Transform } from 'class-transformer';
import { isObject, ValidateBy } from 'class-validator';
import { ApiField, type FieldOptions } from '../../input/fields.js';
import { ValidateField } from '../../input/validators.js';

const SCHEMA = { type: 'object', additionalProperties: { type: 'integer', minimum: 0 } };

const isCount = (value: unknown) => Number.isSafeInteger(value) && Number(value) >= 0;
const validate = (value: unknown) => isObject(value) && Object.values(value).every(isCount);

/** The types are not declared fields, so `validate` does not leave out those that are null. */
const withoutNulls = (value: unknown) =>
  isObject(value)
    ? Object.fromEntries(Object.entries(value).filter(([, count]) => count !== null))
    : value;

/** A number of ships for each ship type. The engine checks the names of the types. */
export const ApiShipCounts = (description: string, options: FieldOptions = {}) =>
  ApiField(description, SCHEMA, { example: { corvette: 3 }, ...options });

export const ValidateShipCounts = (description: string, options: FieldOptions = {}) =>
  ValidateField(
    ApiShipCounts(description, options),
    'an object in which each value is a whole number from 0 up',
    options,
    (each) => [
      Transform(({ value }) => withoutNulls(value)),
      ValidateBy({ name: 'isShipCounts', validator: { validate } }, each),
    ],
  );
