import { isObject, isString } from 'class-validator';
import { exampleOf, refTo } from './components.js';
import { Field, instantiate, type Dto, type Shape } from './fields.js';
import { choice } from './shapes.js';

/** One of several kinds of object, told apart by the field `tag`. */
export function variants(tag: string, dtos: Record<string, Dto>): Shape {
  const options = Object.entries(dtos);

  // An object of no known kind is checked as this class, so that the error points at its tag.
  class Unknown {
    [field: string]: unknown;
  }
  Field('', choice(Object.keys(dtos)))(Unknown.prototype, tag);

  return {
    schema: () => ({
      oneOf: options.map(([, dto]) => refTo(dto)),
      discriminator: {
        propertyName: tag,
        mapping: Object.fromEntries(options.map(([name, dto]) => [name, refTo(dto).$ref])),
      },
    }),
    example: () => options.map(([, dto]) => exampleOf(dto))[0],
    expected: 'an object',
    accepts: isObject,
    convert(value) {
      if (!isObject(value)) return value;
      const name: unknown = Reflect.get(value, tag);
      const dto = isString(name) && Object.hasOwn(dtos, name) ? dtos[name] : undefined;
      return dto ? instantiate(dto, value) : instantiate(Unknown, { [tag]: name });
    },
    nested: true,
  };
}
