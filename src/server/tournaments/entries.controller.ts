import { Body, Controller, Delete, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { meanings } from '../errors/catalogue.js';
import { Context } from '../http/decorators.js';
import { Route } from '../http/route.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { Entry, EntryRequest } from './dto/tournament.dto.js';
import { EntriesService } from './entries.service.js';

@ApiTags('Tournaments')
@Controller('/v1/tournaments/:id/entries')
export class EntriesController {
  constructor(private readonly entries: EntriesService) {}

  @Post()
  @Route({
    id: 'enterTournament',
    summary: 'Enter a tournament',
    description:
      "A player has one entry. An entry's own code gives you that entry, with its games.",
    access: 'player',
    status: 201,
    location: (_, { id }) => `/v1/tournaments/${String(id)}`,
    returns: Entry,
    refusals: {
      ...meanings('already-entered', 'name-taken', 'entries-closed', 'tournament-over'),
      ...meanings('limit-reached', 'entry-not-found'),
    },
  })
  enter(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Body() request: EntryRequest,
  ): Promise<Result<Entry>> {
    return this.entries.enter(id, context, request);
  }

  @Delete(':entryId')
  @Route({
    id: 'removeEntry',
    summary: 'Remove an entry',
    description: 'Its games leave the standings, and are erased.',
    access: 'player',
    status: 204,
    refusals: meanings('organiser-only', 'entry-not-found'),
  })
  remove(
    @Param('id') id: string,
    @Param('entryId') entryId: string,
    @Context() context: RequestContext,
  ): Promise<void> {
    return this.entries.remove(id, entryId, context);
  }

  @Post(':entryId/invite')
  @Route({
    id: 'inviteToEntry',
    summary: 'Get a new code for an entry',
    description: 'For an entrant who has lost their token. Whoever claims it takes over its games.',
    access: 'player',
    returns: Entry,
    refusals: meanings('organiser-only', 'entry-not-found'),
  })
  invite(
    @Param('id') id: string,
    @Param('entryId') entryId: string,
    @Context() context: RequestContext,
  ): Promise<Result<Entry>> {
    return this.entries.invite(id, entryId, context);
  }
}
