import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Request, Response } from 'express';
import { preferredFormat } from './preferred-format.js';
import { stateOf } from './request-state.js';

/** Injects the `RequestContext` that services take. */
export const Context = createParamDecorator(
  (_, host: ExecutionContext) => stateOf(host.getArgByIndex<Response>(1)).context,
);

/**
 * Injects whether the client prefers text to JSON, and sets the response's content type to match. It
 * takes the text's media type, which is `text/plain` by default.
 */
export const WantsText = createParamDecorator(
  (type: string | undefined, host: ExecutionContext): boolean => {
    const [request, response] = host.getArgs<[Request, Response]>();
    const wantsText = preferredFormat(request, type) === 'text';
    response.vary('Accept').type(wantsText ? (type ?? 'text') : 'json');
    return wantsText;
  },
);
