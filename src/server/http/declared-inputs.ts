import type { ExecutionContext } from '@nestjs/common';
import { PARAMTYPES_METADATA, ROUTE_ARGS_METADATA } from '@nestjs/common/constants.js';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum.js';
import type { Dto } from '../../engine/input/dto.js';

interface DeclaredInputs {
  query?: Dto;
  body?: Dto;
}

/** The types that the compiler records for what is not a class, and that the pipe would skip. */
const NOT_CLASSES = new Set<unknown>([Object, Array, String, Number, Boolean]);

const byHandler = new Map<unknown, DeclaredInputs>();

/** The classes of a handler's `@Query()` and `@Body()` parameters. */
export function declaredInputs(host: ExecutionContext): DeclaredInputs {
  const handler = host.getHandler();
  const inputs = byHandler.get(handler) ?? reflect(host.getClass(), handler.name);
  byHandler.set(handler, inputs);
  return inputs;
}

function reflect(controller: { prototype: object }, method: string): DeclaredInputs {
  const decorated = (Reflect.getMetadata(ROUTE_ARGS_METADATA, controller, method) ?? {}) as object;
  const types = Reflect.getMetadata(PARAMTYPES_METADATA, controller.prototype, method) as Dto[];
  const find = (source: RouteParamtypes) =>
    types.find((type, index) => `${source}:${index}` in decorated && !NOT_CLASSES.has(type));
  return { query: find(RouteParamtypes.QUERY), body: find(RouteParamtypes.BODY) };
}
