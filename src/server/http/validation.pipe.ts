import { Injectable, ValidationPipe } from '@nestjs/common';
import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { toProblem, VALIDATOR_OPTIONS } from '../../engine/input/validate.js';
import { FROM_QUERY } from '../../engine/input/validators.js';

const OPTIONS = { ...VALIDATOR_OPTIONS, transform: true, exceptionFactory: toProblem };
const KEPT_PER_CLASS = 32;

/**
 * Validates each `@Body()` and `@Query()` against its class. A query has its own pipe, because only
 * there is text converted to numbers and lists. `InputGuard` has checked the size limits already.
 */
@Injectable()
export class RequestValidationPipe implements PipeTransform {
  private readonly body = new ValidationPipe(OPTIONS);
  private readonly query = new ValidationPipe({ ...OPTIONS, transformOptions: FROM_QUERY });
  /**
   * What the short inputs of each class were turned into. Bots send the same few all day, such as
   * `{"move":"left"}`, and class-validator searches all classes for its rules each time.
   */
  private readonly accepted = new Map<unknown, LRUCache<string, object>>();

  transform(value: object, metadata: ArgumentMetadata): unknown {
    const { type, metatype } = metadata;
    if (type !== 'body' && type !== 'query') return value;
    // The reader of an upload makes its own instance, which it has validated.
    if (!metatype || value instanceof metatype) return value;
    if (!isShort(value)) return this[type].transform(value, metadata);

    const accepted = this.accepted.get(metatype) ?? new LRUCache({ max: KEPT_PER_CLASS });
    const key = type + JSON.stringify(value);
    const known = accepted.get(key);
    if (known) return Object.assign(new metatype() as object, known);
    return this[type].transform(value, metadata).then((instance: object) => {
      // A list or an object would be shared between the copies, so such a result is not kept.
      if (Object.values(instance).every((field) => typeof field !== 'object')) {
        this.accepted.set(metatype, accepted.set(key, { ...instance }));
      }
      return instance;
    });
  }
}

/** Whether an input is empty, or has one field with a whole number or a word. */
function isShort(input: object): boolean {
  const values = Object.values(input);
  const isSmall = (value: unknown) =>
    typeof value === 'string' ? value.length <= 8 : Number.isInteger(value);
  return values.length <= 1 && values.every(isSmall);
}
