import { getMetadataStorage } from 'class-validator';
import { hasFields } from './fields.js';

// For each object that it checks, class-validator searches every class for inherited rules, which
// takes longer than the checks, or a move. The rules of our classes never change, so this keeps them.

const storage = getMetadataStorage();
const search = storage.getTargetValidationMetadatas.bind(storage);
const found = new WeakMap<object, ReturnType<typeof search>>();

storage.getTargetValidationMetadatas = (dto, ...options) => {
  const rules = found.get(dto) ?? search(dto, ...options);
  if (!found.has(dto) && hasFields(dto)) found.set(dto, rules);
  return rules;
};
