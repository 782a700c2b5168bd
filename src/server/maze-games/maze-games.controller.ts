import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { MazeGameRequest } from '../../engine/maze/dto/setup.dto.js';
import { meanings } from '../errors/catalogue.js';
import { GameChanges, MomentQuery } from '../games/game.dto.js';
import { Context, WantsText } from '../http/decorators.js';
import { Route } from '../http/route.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { MazeGame, MazeGamePage, MazeGameQuery } from './dto/maze-game.dto.js';
import { MAZE_API } from './maze-api.js';
import { MazeGamesService } from './maze-games.service.js';

const TEXT_EXAMPLE = '## ##\n#*@*#\n& # &\n#* *#\n## ##\nScore: 0   Screen: 1 of 1   Lives: 3\n';

@ApiTags('Maze games')
@Controller(MAZE_API.path)
export class MazeGamesController {
  constructor(private readonly games: MazeGamesService) {}

  @Post()
  @Route({
    id: 'createMazeGame',
    summary: 'Start a maze game',
    access: 'player',
    examples: {
      'The classic board': {},
      'Straight to four ghosts': { seed: 7, ghostStrategy: 'chase', startScreen: 5 },
      'Play the ghosts': { playerStrategy: 'greedy', startScreen: 2 },
    },
    status: 201,
    returns: MazeGame,
    refusals: meanings('board-not-found', 'limit-reached'),
  })
  create(
    @Context() context: RequestContext,
    @Body() request: MazeGameRequest,
  ): Promise<Result<MazeGame>> {
    return this.games.create(context, request);
  }

  @Get()
  @Route({
    id: 'listMazeGames',
    summary: 'List or search my maze games',
    access: 'player',
    returns: MazeGamePage,
  })
  list(@Context() context: RequestContext, @Query() query: MazeGameQuery): Promise<MazeGamePage> {
    return this.games.list(context, query);
  }

  @Get(':id')
  @Route({
    id: 'getMazeGame',
    summary: 'Read a maze game, now or at any moment',
    description: '`Accept: text/plain` gives the drawn board, the score, the screen and the lives.',
    access: 'watcher',
    returns: MazeGame,
    alsoReturns: { 'text/plain': { schema: { type: 'string' }, example: TEXT_EXAMPLE } },
    versioned: true,
    refusals: meanings('moment-not-reached'),
  })
  get(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Query() { at }: MomentQuery,
    @WantsText() wantsText: boolean,
  ): Promise<Result<MazeGame | string>> {
    return wantsText ? this.games.getText(id, context, at) : this.games.get(id, context, at);
  }

  @Patch(':id')
  @Route({
    id: 'updateMazeGame',
    summary: 'Rename a maze game',
    access: 'player',
    examples: { Rename: { name: 'Best run yet' } },
    returns: MazeGame,
    versioned: true,
  })
  update(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Body() changes: GameChanges,
  ): Promise<Result<MazeGame>> {
    return this.games.update(id, context, changes);
  }
}
