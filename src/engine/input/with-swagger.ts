// `starmaze/engine` checks its input with the server's own DTOs, and must load no Nest. So a DTO's
// documentation is held back here until `swagger.ts` is loaded, which only the server does.
import 'reflect-metadata';
import type { Dto } from './dto.js';

/** The part of @nestjs/swagger that DTOs use. */
interface Swagger {
  ApiProperty: (options: object) => PropertyDecorator;
  ApiSchema: (options: { name: string }) => ClassDecorator;
  ApiExtraModels: (...dtos: Dto[]) => ClassDecorator;
  getSchemaPath: (dto: Dto) => string;
}

type Task = (swagger: Swagger) => unknown;

const waiting: Task[] = [];
let loaded: Swagger | undefined;

export function withSwagger(task: Task): void {
  if (loaded) task(loaded);
  else waiting.push(task);
}

export function provideSwagger(swagger: Swagger): void {
  loaded = swagger;
  for (const task of waiting.splice(0)) task(swagger);
}
