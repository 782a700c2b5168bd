// A Nest route that does nothing: the most that any Nest server could do here.
import 'reflect-metadata';
import { Controller, HttpCode, Module, Post } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';

@Controller()
class EmptyController {
  @Post()
  @HttpCode(200)
  nothing(): object {
    return {};
  }
}

@Module({ controllers: [EmptyController] })
class EmptyModule {}

const app = await NestFactory.create(EmptyModule, { logger: false });
await app.listen(0, '127.0.0.1');
console.error(`running at ${await app.getUrl()}`);
