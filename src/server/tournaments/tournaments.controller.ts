import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { meanings } from '../errors/catalogue.js';
import { Context } from '../http/decorators.js';
import { Route } from '../http/route.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { PageQuery } from '../database/page.dto.js';
import { ReopenRequest, TournamentPatch, TournamentRequest } from './dto/tournament-request.dto.js';
import { Tournament, TournamentPage, TournamentQuery } from './dto/tournament.dto.js';
import { OrganisingService } from './organising.service.js';
import { TournamentsService } from './tournaments.service.js';

@ApiTags('Tournaments')
@Controller('/v1/tournaments')
export class TournamentsController {
  constructor(
    private readonly tournaments: TournamentsService,
    private readonly organising: OrganisingService,
  ) {}

  @Post()
  @Route({
    id: 'createTournament',
    summary: 'Create a tournament',
    description: 'You are its owner. Pass on its invite codes, and then start it.',
    access: 'player',
    examples: {
      'A maze gauntlet': { game: 'maze' },
      'A class': {
        game: 'maze',
        name: 'Week 3',
        seeds: 10,
        roster: ['Ada', { name: 'Grace', studentId: '00417' }],
      },
      'A galaxy round robin': { game: 'galaxy', format: 'round-robin', opponents: ['normal'] },
    },
    status: 201,
    returns: Tournament,
    refusals: meanings('board-not-found', 'limit-reached'),
  })
  create(
    @Context() context: RequestContext,
    @Body() request: TournamentRequest,
  ): Promise<Result<Tournament>> {
    return this.tournaments.create(context, request);
  }

  @Get()
  @Route({
    id: 'listTournaments',
    summary: 'List the tournaments that I run or play in',
    description: 'Newest first.',
    access: 'player',
    returns: TournamentPage,
  })
  list(@Context() context: RequestContext, @Query() query: PageQuery): Promise<TournamentPage> {
    return this.tournaments.list(context, query);
  }

  @Get(':id')
  @Route({
    id: 'getTournament',
    summary: 'Show a tournament',
    access: 'watcher',
    returns: Tournament,
  })
  get(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Query() { inviteCode }: TournamentQuery,
  ): Promise<Tournament> {
    return this.tournaments.get(id, context, inviteCode);
  }

  @Patch(':id')
  @Route({
    id: 'updateTournament',
    summary: "Change a tournament's name, deadline or privacy",
    description: 'One that release 1.1 made from a roster cannot become `anonymous`.',
    access: 'player',
    examples: { Rename: { name: 'Week 4' } },
    returns: Tournament,
    refusals: meanings('organiser-only', 'tournament-over'),
  })
  edit(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Body() patch: TournamentPatch,
  ): Promise<Result<Tournament>> {
    return this.organising.edit(id, context, patch);
  }

  @Delete(':id')
  @Route({
    id: 'deleteTournament',
    summary: 'Delete a tournament, with its games',
    description: 'Only its owner may.',
    access: 'player',
    status: 204,
    refusals: meanings('organiser-only'),
  })
  delete(@Param('id') id: string, @Context() context: RequestContext): Promise<void> {
    return this.tournaments.delete(id, context);
  }

  @Post(':id/start')
  @Route({
    id: 'startTournament',
    summary: 'Start a tournament',
    description: "Entries close, but a roster's names can still be claimed. It is safe to repeat.",
    access: 'player',
    returns: Tournament,
    refusals: meanings('organiser-only', 'too-few-entrants', 'tournament-over'),
  })
  start(@Param('id') id: string, @Context() context: RequestContext): Promise<Result<Tournament>> {
    return this.organising.start(id, context);
  }

  @Post(':id/finish')
  @Route({
    id: 'finishTournament',
    summary: 'Finish a tournament early',
    description:
      'Games under way end with the reason `stopped`, and extensions end too. It is safe to repeat.',
    access: 'player',
    returns: Tournament,
    refusals: meanings('organiser-only'),
  })
  finish(@Param('id') id: string, @Context() context: RequestContext): Promise<Result<Tournament>> {
    return this.organising.finish(id, context);
  }

  @Post(':id/reopen')
  @Route({
    id: 'reopenTournament',
    summary: 'Reopen a tournament',
    description: 'Its unplayed and stopped games can be played, with new luck.',
    access: 'player',
    examples: { Reopen: {} },
    returns: Tournament,
    refusals: meanings('organiser-only'),
  })
  reopen(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Body() request: ReopenRequest,
  ): Promise<Result<Tournament>> {
    return this.organising.reopen(id, context, request);
  }
}
