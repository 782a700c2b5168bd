import { Controller, Post, Req, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { Context } from '../http/decorators.js';
import { readBytes } from '../http/read-body.js';
import { Route } from '../http/route.js';
import type { RequestContext } from '../runtime/request-context.js';
import { ToolsService } from './tools.service.js';

/** The SDK checks no token, `Origin` or `Host`, so this is an ordinary route behind the server's checks. */
@ApiExcludeController()
@Controller('mcp')
export class McpController {
  constructor(private readonly tools: ToolsService) {}

  @Post()
  @Route({
    id: 'mcp',
    summary: 'Play through the Model Context Protocol',
    access: 'player',
    upload: { read: readBytes, content: () => ({}) },
    ignoresKeys: true,
  })
  async handle(
    @Context() context: RequestContext,
    @Req() request: Request,
    @Res() response: Response,
  ): Promise<void> {
    // The SDK is loaded on first use, since most servers never need it.
    const { serveMessage } = await import('./serve-message.js');
    await serveMessage(this.tools, context, request, response, request.body as Buffer);
  }
}
