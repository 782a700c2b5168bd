import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PageQuery } from '../database/page.dto.js';
import { meanings } from '../errors/catalogue.js';
import { Context } from '../http/decorators.js';
import { Route } from '../http/route.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { AssistantsService } from './assistants.service.js';
import { ChangesService } from './changes.service.js';
import { OrganiserInvitation, TournamentChangePage } from './dto/organiser.dto.js';
import { Tournament } from './dto/tournament.dto.js';

@ApiTags('Tournaments')
@Controller('/v1/tournaments/:id')
export class OrganisersController {
  constructor(
    private readonly assistants: AssistantsService,
    private readonly changes: ChangesService,
  ) {}

  @Post('organisers')
  @Route({
    id: 'inviteAssistant',
    summary: 'Get a code for an assistant',
    description:
      'Only the owner gets one. It works once, within a week. An assistant can do all but delete the tournament, and name or remove assistants.',
    access: 'player',
    returns: OrganiserInvitation,
    refusals: meanings('organiser-only', 'limit-reached'),
  })
  invite(
    @Param('id') id: string,
    @Context() context: RequestContext,
  ): Promise<Result<OrganiserInvitation>> {
    return this.assistants.invite(id, context);
  }

  @Post('organisers/join')
  @Route({
    id: 'joinAsAssistant',
    summary: 'Become an assistant',
    description: 'It is safe to repeat.',
    access: 'player',
    ignoresKeys: true,
    returns: Tournament,
  })
  join(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Body() invitation: OrganiserInvitation,
  ): Promise<Tournament> {
    return this.assistants.join(id, context, invitation);
  }

  @Delete('organisers/:playerId')
  @Route({
    id: 'removeAssistant',
    summary: 'Remove an assistant',
    access: 'player',
    status: 204,
    refusals: meanings('organiser-only', 'assistant-not-found'),
  })
  remove(
    @Param('id') id: string,
    @Param('playerId') playerId: string,
    @Context() context: RequestContext,
  ): Promise<void> {
    return this.assistants.remove(id, playerId, context);
  }

  @Get('changes')
  @Route({
    id: 'listTournamentChanges',
    summary: 'List what the organisers have changed',
    description: 'Newest first.',
    access: 'player',
    returns: TournamentChangePage,
    refusals: meanings('organiser-only'),
  })
  listChanges(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Query() query: PageQuery,
  ): Promise<TournamentChangePage> {
    return this.changes.list(id, context, query);
  }
}
