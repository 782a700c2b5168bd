import { getMetadataStorage, isObject, validateSync, type ValidationError } from 'class-validator';
import { Problem, quote, type Fault } from '../problems/problem.js';
import { fieldsOf, instantiate, type Dto } from './fields.js';
import { inspectJson, pointerTo } from './inspect-json.js';

const MAX_FAULTS = 20;

const OPTIONS = {
  whitelist: true,
  forbidNonWhitelisted: true,
  forbidUnknownValues: false,
  stopAtFirstError: true,
};

// For each object, class-validator searches every class that it knows for inherited rules. That was
// the largest cost of a move, and with the same options the answer never changes.
const storage = getMetadataStorage();
const findRules = storage.getTargetValidationMetadatas.bind(storage);
const rulesByClass = new Map<unknown, ReturnType<typeof findRules>>();
storage.getTargetValidationMetadatas = (dto, ...options) => {
  const rules = rulesByClass.get(dto) ?? findRules(dto, ...options);
  rulesByClass.set(dto, rules);
  return rules;
};

/** The DTO that `value` describes, or a 400 that points at each fault. */
export function validate<T extends object>(dto: Dto<T>, value: unknown, fromQuery = false): T {
  if (!isObject(value)) throw Problem.invalid({ pointer: '', detail: 'expected a JSON object' });
  inspectJson(value);
  const instance = instantiate(dto, value, fromQuery);
  const errors = validateSync(instance, OPTIONS);
  if (errors.length === 0) return instance;
  throw Problem.invalid(...faultsOf(errors, []).slice(0, MAX_FAULTS));
}

function faultsOf(errors: ValidationError[], parent: string[]): Fault[] {
  return errors.slice(0, MAX_FAULTS).flatMap((error) => {
    const path = [...parent, error.property];
    if (!error.constraints) return faultsOf(error.children ?? [], path);
    return [{ pointer: pointerTo(path), detail: explain(error, path) }];
  });
}

function explain(
  { property, value, target, constraints }: ValidationError,
  path: string[],
): string {
  const expected = constraints?.shape;
  if (expected === undefined) {
    const known = [...fieldsOf(target?.constructor ?? null).keys()].join(', ');
    return `${quote(property)} is unknown here; ${known ? `there are ${known}` : 'send nothing'}`;
  }
  return `${path.join('.')} ${value === undefined ? 'is missing, and ' : ''}must be ${expected}`;
}
