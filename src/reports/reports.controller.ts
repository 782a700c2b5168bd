import { Body, Controller, Get, Param, Put, Res, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Call, callFor, TheCall, TheQuery } from '../http/call.js';
import { meanings } from '../http/problems/catalogue.js';
import { Route } from '../http/route.js';
import { ReadState, type ReportPage } from '../saves/feed/report.dto.js';
import type { GameApi } from '../saves/api/game-api.js';
import type { GameTypes } from '../saves/game.js';
import { ReadMark, reportQueryFor, StreamQuery, TurnStreamQuery } from './reports.dto.js';
import type { ReportQuery } from './reports.dto.js';
import { ReportsService } from './reports.service.js';
import { StreamService } from './stream.service.js';

const STREAM_EXAMPLE =
  'event: report\nid: 1\ndata: {"seq":1,…}\n\nevent: state\ndata: {"id":…}\n\n';

const TURNS_EVENT =
  "- `turns`: a list of `Turn`: one move, and the ghosts' replies. After a break, give the last `moveCount` seen as `at`. With `Last-Event-ID` alone none is missed, but some may come again.";

export function reportsController<T extends GameTypes>(api: GameApi<T>): Type {
  const { kind, noun, view, turnsAfter } = api;

  @ApiTags('Reports')
  @Controller(`${kind.path}/:id`)
  class ReportsController {
    constructor(
      private readonly reports: ReportsService,
      private readonly streams: StreamService,
    ) {}

    @Get('reports')
    @Route({
      id: `list${view.name}Reports`,
      summary: `Read a ${noun}'s reports`,
      description: 'With `after` and `waitSeconds` this is a long poll.',
      access: 'watcher',
      query: reportQueryFor(api.reportTypes),
      returns: api.reportPage,
      refusals: meanings('limit-reached'),
    })
    list(
      @Param('id') id: string,
      @TheCall() call: Call,
      @TheQuery() query: ReportQuery,
    ): Promise<ReportPage> {
      return this.reports.page({ kind, id }, call, query);
    }

    @Put('reports/read')
    @Route({
      id: `mark${view.name}ReportsRead`,
      summary: `Mark a ${noun}'s reports as read`,
      description: "The mark never moves back, and does not raise the game's `version`.",
      access: 'player',
      body: ReadMark,
      returns: ReadState,
      versioned: true,
    })
    markRead(
      @Param('id') id: string,
      @TheCall() call: Call,
      @Body() body: ReadMark,
    ): Promise<ReadState> {
      return this.reports.markRead({ kind, id }, call, body.seq);
    }

    @Get('stream')
    @Route({
      id: `stream${view.name}`,
      summary: `Follow a ${noun} live`,
      description: [
        'Server-sent events. It stays open, so Swagger UI cannot show it: use `curl -N` or `EventSource`.\n',
        "- `report`: one report. The event's `id` is its `seq`.",
        `- \`state\`: the \`${view.name}\`, at the start and after a change. Only the newest is sent.`,
        ...(turnsAfter ? [TURNS_EVENT] : []),
        '\nIt ends when the game is deleted, or its token or watch key is replaced.',
      ].join('\n'),
      access: 'watcher',
      query: turnsAfter ? TurnStreamQuery : StreamQuery,
      alsoReturns: { 'text/event-stream': { schema: { type: 'string' }, example: STREAM_EXAMPLE } },
      refusals: { ...meanings('limit-reached'), ...(turnsAfter && meanings('moment-not-reached')) },
    })
    stream(
      @Param('id') id: string,
      @Res() response: Response,
      @TheQuery() query: TurnStreamQuery,
    ): Promise<void> {
      return this.streams.stream(api, id, callFor(response), query);
    }
  }
  return ReportsController;
}
