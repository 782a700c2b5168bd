import { Body, Controller, Get, Headers, Param, Put, Query, Res, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import type { GameTypes } from '../../engine/definition.js';
import { InvalidInput } from '../../engine/refusal.js';
import { meanings } from '../errors/catalogue.js';
import type { FeedApi } from '../games/game-api.js';
import { Context } from '../http/decorators.js';
import { Route } from '../http/route.js';
import { sendEvents } from '../http/send-events.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { ReadState, type ReportPage } from '../saves/feed/report.dto.js';
import { ReadMark, reportQueryFor, StreamQuery, TurnStreamQuery } from './reports.dto.js';
import { ReportsService } from './reports.service.js';
import { StreamService } from './stream.service.js';

const STREAM_EXAMPLE =
  'event: report\nid: 1\ndata: {"seq":1,…}\n\nevent: state\ndata: {"id":…}\n\n';

const TURNS_EVENT =
  "- `turns`: a list of `Turn`: one move, and the ghosts' replies. After a break, give the last `moveCount` seen as `at`. With `Last-Event-ID` alone none is missed, but some may come again.";

export function reportsController<T extends GameTypes>(api: FeedApi<T>): Type {
  const { kind, name, noun, turns } = api;
  // The pipe and Swagger find a parameter's class through its type, so each needs a declaration.
  class GameReportQuery extends reportQueryFor(api.reportTypes) {}
  class GameStreamQuery extends (turns ? TurnStreamQuery : StreamQuery) {}

  @ApiTags('Reports')
  @Controller(`${api.path}/:id`)
  class ReportsController {
    constructor(
      private readonly reports: ReportsService,
      private readonly streams: StreamService,
    ) {}

    @Get('reports')
    @Route({
      id: `list${name}Reports`,
      summary: `Read a ${noun}'s reports`,
      description: 'With `after` and `waitSeconds` this is a long poll.',
      access: 'watcher',
      returns: api.reportPage,
      refusals: meanings('limit-reached'),
    })
    list(
      @Param('id') id: string,
      @Context() context: RequestContext,
      @Query() query: GameReportQuery,
    ): Promise<ReportPage> {
      return this.reports.page({ kind, id }, context, query);
    }

    @Put('reports/read')
    @Route({
      id: `mark${name}ReportsRead`,
      summary: `Mark a ${noun}'s reports as read`,
      description: "The mark never moves back, and does not raise the game's `version`.",
      access: 'player',
      returns: ReadState,
      versioned: true,
    })
    markRead(
      @Param('id') id: string,
      @Context() context: RequestContext,
      @Body() body: ReadMark,
    ): Promise<Result<ReadState>> {
      return this.reports.markRead({ kind, id }, context, body.seq);
    }

    @Get('stream')
    @Route({
      id: `stream${name}`,
      summary: `Follow a ${noun} live`,
      description: [
        'Server-sent events. It stays open, so Swagger UI cannot show it: use `curl -N` or `EventSource`.\n',
        "- `report`: one report. The event's `id` is its `seq`.",
        `- \`state\`: the \`${name}\`, at the start and after a change. Only the newest is sent.`,
        '- `patch`: with `delta=true`, a JSON Patch (RFC 6902) in place of each `state` after the first.',
        ...(turns ? [TURNS_EVENT] : []),
        '\nIt ends when the game is deleted, or its token or watch key is replaced.',
      ].join('\n'),
      access: 'watcher',
      alsoReturns: { 'text/event-stream': { schema: { type: 'string' }, example: STREAM_EXAMPLE } },
      refusals: { ...meanings('limit-reached'), ...(turns && meanings('moment-not-reached')) },
    })
    stream(
      @Param('id') id: string,
      @Context() context: RequestContext,
      @Query() query: GameStreamQuery,
      @Headers('Last-Event-ID') lastEventId: string | undefined,
      @Res() response: Response,
    ): Promise<void> {
      const options = { ...query, lastSeq: parseEventId(lastEventId) };
      const events = this.streams.follow(api, id, context, options);
      return sendEvents(response, events, { compress: query.delta });
    }
  }
  return ReportsController;
}

function parseEventId(id: string | undefined): number | undefined {
  if (!id) return undefined;
  if (/^\d{1,15}$/.test(id)) return Number(id);
  const detail = "Last-Event-ID must be a report's seq";
  throw new InvalidInput({ pointer: '/Last-Event-ID', detail });
}
