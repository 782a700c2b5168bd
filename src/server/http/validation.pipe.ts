import { type ArgumentMetadata, Injectable, type PipeTransform } from '@nestjs/common';
import { type Dto, hasFields } from '../../engine/input/fields.js';
import { validate } from '../../engine/input/validate.js';

/**
 * Checks each `@Body()` and `@Query()` with `validate`, as the library, `sim` and MCP check their
 * input. Nest's own `ValidationPipe` would be a second way to do so, and cannot treat a query apart.
 */
@Injectable()
export class RequestValidationPipe implements PipeTransform {
  transform(value: unknown, { type, metatype = Object }: ArgumentMetadata): unknown {
    const isInput = (type === 'body' || type === 'query') && hasFields(metatype);
    // A body with an idempotency key has been validated already, to take its fingerprint.
    if (!isInput || value instanceof metatype) return value;
    return validate(metatype as Dto, value, type === 'query');
  }
}
