import { ApiExtraModels, ApiProperty } from '@nestjs/swagger';
import { type Dto, fieldsOf } from '../../../engine/input/fields.js';

const applied = new WeakSet<Dto>();

/**
 * Tells @nestjs/swagger of a class's fields, and of the classes that those refer to. Their own
 * decorators cannot, because the engine uses them too and must load no Nest.
 */
export function applyFields(dto: Dto): void {
  if (applied.has(dto)) return;
  applied.add(dto);
  for (const [key, { schema, models }] of Object.entries(fieldsOf(dto))) {
    ApiProperty({ ...schema })(dto.prototype as object, key);
    ApiExtraModels(...models)(dto);
    models.forEach(applyFields);
  }
}
