import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { meanings } from '../errors/catalogue.js';
import { Context, WantsText } from '../http/decorators.js';
import { Route } from '../http/route.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { Standings } from '../../contest/standings/standings.dto.js';
import { TournamentGamePage, TournamentGameQuery } from './dto/tournament-game.dto.js';
import { TournamentQuery } from './dto/tournament.dto.js';
import { TournamentTurns, TournamentTurnsRequest } from './dto/turns.dto.js';
import { packDrawings } from './play/debug-keeper.js';
import { TurnsService } from './play/turns.service.js';
import { EXAMPLE_CSV, toCsv } from './standings-csv.js';
import { StandingsService } from './standings.service.js';
import { TournamentGamesService } from './tournament-games.service.js';

@ApiTags('Tournaments')
@Controller('/v1/tournaments/:id')
export class TournamentPlayController {
  constructor(
    private readonly turns: TurnsService,
    private readonly standings: StandingsService,
    private readonly games: TournamentGamesService,
  ) {}

  @Post('turns')
  @Route({
    id: 'playTournamentTurns',
    summary: 'Answer turns, and fetch the next ones',
    description:
      'A game begins when its entrants are asking and have room. An answer that is refused or malformed gets its refusal in `results`, and does not harm the others. An answer is safe to repeat.',
    access: 'player',
    examples: { 'Ask for turns': { limit: 4 } },
    prepareBody: packDrawings,
    returns: TournamentTurns,
    isTimed: true,
    refusals: meanings('not-entered', 'limit-reached'),
  })
  play(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Body() request: TournamentTurnsRequest,
  ): Promise<Result<TournamentTurns>> {
    return this.turns.play(id, context, request);
  }

  @Get('standings')
  @Route({
    id: 'getStandings',
    summary: 'Show the standings',
    description: 'With `Accept: text/csv`, they come as a table for a spreadsheet.',
    access: 'watcher',
    returns: Standings,
    alsoReturns: { 'text/csv': { schema: { type: 'string' }, example: EXAMPLE_CSV } },
  })
  async getStandings(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Query() { inviteCode }: TournamentQuery,
    @WantsText('text/csv') wantsCsv: boolean,
  ): Promise<Standings | string> {
    const standings = await this.standings.get(id, context, inviteCode);
    return wantsCsv ? toCsv(standings) : standings;
  }

  @Get('games')
  @Route({
    id: 'listTournamentGames',
    summary: "List a tournament's games",
    description:
      'Begun or not, pair by pair. An entrant sees only their own, until it has finished with `named` standings.',
    access: 'watcher',
    returns: TournamentGamePage,
    refusals: meanings('locked-until-end'),
  })
  listGames(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Query() query: TournamentGameQuery,
  ): Promise<TournamentGamePage> {
    return this.games.list(id, context, query);
  }
}
