import { plainToInstance } from 'class-transformer';
import { getMetadataStorage, isObject, validateSync, type ValidationError } from 'class-validator';
import { type Fault, InvalidInput, quote } from '../refusal.js';
import type { Dto } from './fields.js';
import { checkJsonLimits, pointerTo } from './json-limits.js';
import { FROM_QUERY, type Union } from './validators.js';

export const MAX_FAULTS = 20;

const VALIDATOR_OPTIONS = {
  whitelist: true,
  forbidNonWhitelisted: true,
  // A class with no fields is allowed, and refuses every field that is sent.
  forbidUnknownValues: false,
  stopAtFirstError: true,
  validationError: { target: true, value: true },
};

/**
 * Returns `value` as an instance of `dto`, or throws an `InvalidInput` that lists each fault.
 * @param isQuery whether every value arrived as text, to be converted to its field's type
 */
export function validate<T extends object>(
  dto: Dto<T> | Union,
  value: unknown,
  isQuery = false,
): T {
  checkJsonLimits(value);
  const options = isQuery ? FROM_QUERY : undefined;
  const instance =
    'toInstance' in dto ? dto.toInstance(value) : plainToInstance(dto, value, options);
  const errors = validateSync(instance, VALIDATOR_OPTIONS);
  if (errors.length > 0) throw new InvalidInput(...faultsOf(errors, []).slice(0, MAX_FAULTS));
  return instance as T;
}

/** In JavaScript, a field that is `undefined` is usually meant to be left out, as it is in JSON. */
export function withoutUndefined(settings: unknown): unknown {
  if (!isObject(settings)) return settings;
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

function faultsOf(errors: ValidationError[], parent: string[]): Fault[] {
  return errors.slice(0, MAX_FAULTS).flatMap((error) => {
    const path = [...parent, error.property];
    if (!error.constraints) return faultsOf(error.children ?? [], path);
    return [{ pointer: pointerTo(path), detail: explain(error, path) }];
  });
}

function explain(error: ValidationError, path: string[]): string {
  const { property, target = {}, constraints = {} } = error;
  if ('whitelistValidation' in constraints) {
    const known = fieldNames(target).join(', ');
    return `${quote(property)} is unknown here; ${known ? `there are ${known}` : 'send nothing'}`;
  }
  const missing = error.value === undefined ? 'is missing, and ' : '';
  return `${path.join('.')} ${missing}${Object.values(constraints).join()}`;
}

function fieldNames({ constructor }: object): string[] {
  const rules = getMetadataStorage().getTargetValidationMetadatas(constructor, '', false, false);
  return [...new Set(rules.map((rule) => rule.propertyName))];
}
