import {
  type ArgumentMetadata,
  Injectable,
  type PipeTransform,
  ValidationPipe,
} from '@nestjs/common';
import { toRefusal, VALIDATOR_OPTIONS } from '../../engine/input/validate.js';
import { FROM_QUERY } from '../../engine/input/validators.js';

const OPTIONS = { ...VALIDATOR_OPTIONS, transform: true, exceptionFactory: toRefusal };

/**
 * Validates each `@Body()` and `@Query()` against its class. A query has its own pipe, because only
 * there is text converted to numbers and lists. `InputGuard` has checked the size limits already.
 */
@Injectable()
export class RequestValidationPipe implements PipeTransform {
  private readonly body = new ValidationPipe(OPTIONS);
  private readonly query = new ValidationPipe({ ...OPTIONS, transformOptions: FROM_QUERY });

  transform(value: object, metadata: ArgumentMetadata): unknown {
    const { type, metatype } = metadata;
    if (type !== 'body' && type !== 'query') return value;
    // The reader of an upload makes its own instance, which it has validated.
    if (!metatype || value instanceof metatype) return value;
    return this[type].transform(value, metadata);
  }
}
