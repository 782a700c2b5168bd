import 'reflect-metadata';
import { jest } from '@jest/globals';
import { NestFactory } from '@nestjs/core';
import { DECORATORS, getSchemaPath } from '@nestjs/swagger';
import { AppModule } from '../../dist/src/server/app.module.js';
import { readSettings } from '../../dist/src/server/config/settings.js';
import { createDocument } from '../../dist/src/server/http/openapi/document.js';

// If two classes have one name, @nestjs/swagger silently documents only one of them.
it('makes each schema of the OpenAPI document from a class of its own', async () => {
  const root = AppModule.with(readSettings({}, {}), undefined);
  const app = await NestFactory.create(root, { logger: false, preview: true });
  // It reads this metadata of every class whose schema's name it needs.
  const reads = jest.spyOn(Reflect, 'getOwnMetadata');
  const { schemas } = createDocument(app).components;
  const named = reads.mock.calls.filter(([key]) => key === DECORATORS.API_SCHEMA);
  reads.mockRestore();

  const classes = [...new Set(named.map(([, dto]) => dto))];
  const names = classes.map((dto) => getSchemaPath(dto).split('/').at(-1));
  expect(names.sort()).toEqual(Object.keys(schemas));
});
