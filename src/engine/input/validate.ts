import { plainToInstance } from 'class-transformer';
import { getMetadataStorage, isObject, validateSync, type ValidationError } from 'class-validator';
import { type Fault, InvalidInput, quote } from '../refusal.js';
import { type Dto, fieldsOf } from './fields.js';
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
 * A field that is null counts as left out, unless it is declared nullable. `value` keeps its nulls,
 * so go on with the instance.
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
  dropNulls(instance);
  const errors = validateSync(instance, VALIDATOR_OPTIONS);
  if (errors.length > 0) throw new InvalidInput(...faultsOf(errors, []).slice(0, MAX_FAULTS));
  return instance as T;
}

/** In JavaScript, a field that is `undefined` is usually meant to be left out, as it is in JSON. */
export function withoutUndefined(settings: unknown): unknown {
  if (!isObject(settings)) return settings;
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

/** Leaves out the null fields of an instance, and of the instances in it. A list keeps its null items. */
function dropNulls(value: unknown): void {
  if (Array.isArray(value)) value.forEach(dropNulls);
  // A plain object has no declared fields, and is checked by whatever takes it.
  if (!isObject<Record<string, unknown>>(value) || value.constructor === Object) return;
  const nulls: string[] = [];
  for (const key of Object.keys(value)) {
    if (value[key] === null) nulls.push(key);
    else dropNulls(value[key]);
  }
  if (nulls.length === 0) return;

  const dto = value.constructor as Dto<Record<string, unknown>>;
  const [fields, defaults] = [fieldsOf(dto), new dto()];
  for (const key of nulls) {
    if (fields[key]?.keepsNull) continue;
    if (key in defaults) value[key] = defaults[key];
    else Reflect.deleteProperty(value, key);
  }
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
