import { Controller, Get, Param, Query, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { meanings } from '../../errors/catalogue.js';
import { Context } from '../../http/decorators.js';
import { Route } from '../../http/route.js';
import { streamJson } from '../../http/send-json.js';
import type { RequestContext } from '../../runtime/request-context.js';
import type { GameApi } from '../game-api.js';
import { DebugPage, DebugQuery, PastTurns, PastTurnsQuery } from './debug.dto.js';
import { DebugService } from './debug.service.js';

/** The routes that show what the bots of one kind of game thought. */
export function debugController({ kind, name, path }: GameApi): Type {
  @ApiTags('Tournaments')
  @Controller(`${path}/:id/debug`)
  class DebugController {
    constructor(private readonly debug: DebugService) {}

    @Get()
    @Route({
      id: `get${name}Debug`,
      summary: "Read a bot's logs, drawings and refusals",
      description:
        'I get what I sent or imported myself. An organiser of its tournament who does not play in it gets all.',
      access: 'player',
      returns: DebugPage,
    })
    list(
      @Param('id') id: string,
      @Context() context: RequestContext,
      @Query() query: DebugQuery,
    ): Promise<DebugPage> {
      return this.debug.list({ kind, id }, context, query);
    }

    @Get('turns')
    @Route({
      id: `get${name}DebugTurns`,
      summary: 'Read the lines that a bot was sent',
      description:
        "For a tournament's game. I get those of my own side, and an organiser who does not play in it those of any.",
      access: 'player',
      returns: PastTurns,
      refusals: meanings('organiser-only', 'not-in-tournament'),
    })
    async turns(
      @Param('id') id: string,
      @Context() context: RequestContext,
      @Query() query: PastTurnsQuery,
    ) {
      return streamJson(await this.debug.turns({ kind, id }, context, query));
    }
  }
  return DebugController;
}
