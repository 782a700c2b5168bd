// Import this before anything reads the documentation of a DTO, as `PickType` and `refs` do.
import { ApiExtraModels, ApiProperty, ApiSchema, getSchemaPath } from '@nestjs/swagger';
import { provideSwagger } from './with-swagger.js';

provideSwagger({ ApiExtraModels, ApiProperty, ApiSchema, getSchemaPath });
