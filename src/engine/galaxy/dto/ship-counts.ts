import { isObject, ValidateBy } from 'class-validator';
import { ApiField, type FieldOptions } from '../../input/fields.js';
import { ValidateField } from '../../input/validators.js';

const SCHEMA = { type: 'object', additionalProperties: { type: 'integer', minimum: 0 } };

const isCount = (value: unknown) => Number.isSafeInteger(value) && Number(value) >= 0;
const validate = (value: unknown) => isObject(value) && Object.values(value).every(isCount);

/** A number of ships for each ship type. The engine checks the names of the types. */
export const ApiShipCounts = (description: string, options: FieldOptions = {}) =>
  ApiField(description, SCHEMA, { example: { corvette: 3 }, ...options });

export const ValidateShipCounts = (description: string, options: FieldOptions = {}) =>
  ValidateField(
    ApiShipCounts(description, options),
    'an object in which each value is a whole number from 0 up',
    options,
    (each) => [ValidateBy({ name: 'isShipCounts', validator: { validate } }, each)],
  );
