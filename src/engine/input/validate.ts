import { plainToInstance } from 'class-transformer';
import { getMetadataStorage, validateSync, type ValidationError } from 'class-validator';
import { Problem, quote, type Fault } from '../../server/errors/problem.js';
import type { Dto } from './dto.js';
import { checkJsonLimits, pointerTo } from './json-limits.js';
import type { Union } from './validators.js';

const MAX_FAULTS = 20;

export const VALIDATOR_OPTIONS = {
  whitelist: true,
  forbidNonWhitelisted: true,
  // A class with no fields is allowed, and refuses every field that is sent.
  forbidUnknownValues: false,
  stopAtFirstError: true,
  validationError: { target: true, value: true },
};

/** Returns `value` as an instance of `dto`, or throws an `invalid-request` that lists each fault. */
export function validate<T extends object>(dto: Dto<T> | Union, value: unknown): T {
  checkJsonLimits(value);
  const instance = 'toInstance' in dto ? dto.toInstance(value) : plainToInstance(dto, value);
  const errors = validateSync(instance, VALIDATOR_OPTIONS);
  if (errors.length > 0) throw toProblem(errors);
  return instance as T;
}

export const toProblem = (errors: ValidationError[]): Problem =>
  Problem.invalid(...faultsOf(errors, []).slice(0, MAX_FAULTS));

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
