import { isObject } from 'class-validator';
import { type Dto, fieldsOf } from './fields.js';

/**
 * A copy of `value` with only the fields that `dto` and the classes in it declare. It lets a
 * response serve as an input, although `validate` refuses any field that it does not know.
 */
export function declaredFieldsOf(dto: Dto, value: unknown): unknown {
  const fields = Object.entries(fieldsOf(dto));
  function copyOne(item: unknown): unknown {
    if (!isObject<Record<string, unknown>>(item)) return item;
    const copy: Record<string, unknown> = {};
    for (const [key, { models }] of fields) {
      if (item[key] === undefined) continue;
      // A field that may hold one of several classes is kept whole.
      copy[key] = models.length === 1 ? declaredFieldsOf(models[0]!, item[key]) : item[key];
    }
    return copy;
  }
  return Array.isArray(value) ? value.map(copyOne) : copyOne(value);
}
