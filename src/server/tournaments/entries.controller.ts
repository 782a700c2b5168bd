import { Body, Controller, Delete, Param, Patch, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { meanings } from '../errors/catalogue.js';
import { Context } from '../http/decorators.js';
import { Route, type RouteSpec } from '../http/route.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { EntryPatch, ResetRequest, ResetResult, RosterRequest } from './dto/roster.dto.js';
import { AddedEntries, Entry, EntryRequest } from './dto/tournament.dto.js';
import { EntriesService } from './entries.service.js';
import { PlayAgainService } from './play-again.service.js';
import { RosterService } from './roster.service.js';

const tournamentPath: RouteSpec['location'] = (_, { id }) => `/v1/tournaments/${String(id)}`;

@ApiTags('Tournaments')
@Controller('/v1/tournaments/:id')
export class EntriesController {
  constructor(
    private readonly entries: EntriesService,
    private readonly roster: RosterService,
    private readonly playAgain: PlayAgainService,
  ) {}

  @Post('entries')
  @Route({
    id: 'enterTournament',
    summary: 'Enter a tournament',
    description:
      "A player has one entry. An entry's own code gives you that entry, with its games.",
    access: 'player',
    status: 201,
    location: tournamentPath,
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

  @Post('roster')
  @Route({
    id: 'addToRoster',
    summary: 'Add students',
    description: 'It works after the start too. A refusal names every bad row, and adds nobody.',
    access: 'player',
    examples: { 'A late student': { roster: [{ name: 'Alan', studentId: '00912' }] } },
    status: 201,
    location: tournamentPath,
    returns: AddedEntries,
    refusals: meanings('organiser-only', 'limit-reached'),
  })
  add(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Body() request: RosterRequest,
  ): Promise<Result<AddedEntries>> {
    return this.roster.add(id, context, request);
  }

  @Patch('entries/:entryId')
  @Route({
    id: 'updateEntry',
    summary: 'Correct an entry, or give it an extension',
    description: 'An extension reopens a finished tournament for this entry alone.',
    access: 'player',
    examples: { 'Mend a spelling': { name: 'Ada Lovelace' } },
    returns: Entry,
    refusals: meanings('organiser-only', 'entry-not-found', 'name-taken'),
  })
  edit(
    @Param('id') id: string,
    @Param('entryId') entryId: string,
    @Context() context: RequestContext,
    @Body() patch: EntryPatch,
  ): Promise<Result<Entry>> {
    return this.roster.edit(id, entryId, context, patch);
  }

  @Delete('entries/:entryId')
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
    return this.roster.remove(id, entryId, context);
  }

  @Post('entries/:entryId/invite')
  @Route({
    id: 'inviteToEntry',
    summary: 'Get a new code for an entry',
    description:
      'For an entrant who has lost their token. Whoever claims it takes over its games, but sees none of the earlier notes, logs or drawings.',
    access: 'player',
    returns: Entry,
    refusals: meanings('organiser-only', 'entry-not-found'),
  })
  invite(
    @Param('id') id: string,
    @Param('entryId') entryId: string,
    @Context() context: RequestContext,
  ): Promise<Result<Entry>> {
    return this.roster.invite(id, entryId, context);
  }

  @Post('entries/:entryId/reset')
  @Route({
    id: 'resetEntry',
    summary: "Void an entry's games",
    description:
      'They are played again with new luck. If its time has ended, give it an extension too, or they count as unplayed.',
    access: 'player',
    examples: { 'After a network cut': { games: 'forfeited' } },
    returns: ResetResult,
    refusals: meanings('organiser-only', 'entry-not-found'),
  })
  reset(
    @Param('id') id: string,
    @Param('entryId') entryId: string,
    @Context() context: RequestContext,
    @Body() request: ResetRequest,
  ): Promise<Result<ResetResult>> {
    return this.playAgain.reset(id, entryId, context, request);
  }

  @Post('attempts')
  @Route({
    id: 'beginAttempt',
    summary: 'Begin my next attempt',
    description: 'It has new seeds. At the end it counts in place of the last, finished or not.',
    access: 'player',
    returns: Entry,
    refusals: meanings('not-entered', 'attempt-unfinished', 'no-attempts-left', 'tournament-over'),
  })
  beginAttempt(
    @Param('id') id: string,
    @Context() context: RequestContext,
  ): Promise<Result<Entry>> {
    return this.playAgain.beginAttempt(id, context);
  }
}
