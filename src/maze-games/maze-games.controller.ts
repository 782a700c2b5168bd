import { Body, Controller, Get, Param, Patch, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, TheCall, TheQuery } from '../http/call.js';
import { meanings } from '../http/problems/catalogue.js';
import { Route } from '../http/route.js';
import { importRoute } from '../saves/files/import-route.js';
import { ForkRequest, GameChanges, MomentQuery } from '../saves/api/game.dto.js';
import { MazeGame, MazeGamePage, MazeGameQuery, MazeGameRequest } from './dto/maze-game.dto.js';
import { MAZE_API } from './maze-api.js';
import { MAZE } from './maze-kind.js';
import { MazeGamesService } from './maze-games.service.js';

const TEXT_EXAMPLE = '## ##\n#*@*#\n& # &\n#* *#\n## ##\nScore: 0   Screen: 1 of 1   Lives: 3\n';

@Controller(MAZE.path)
export class MazeGamesController {
  constructor(private readonly games: MazeGamesService) {}

  @Post()
  @ApiTags('Maze games')
  @Route({
    id: 'createMazeGame',
    summary: 'Start a maze game',
    access: 'player',
    body: MazeGameRequest,
    examples: {
      'The classic board': {},
      'Straight to four ghosts': { seed: 7, ghostStrategy: 'chase', startScreen: 5 },
    },
    status: 201,
    returns: MazeGame,
    refusals: meanings('board-not-found', 'limit-reached'),
  })
  create(@TheCall() call: Call, @Body() request: MazeGameRequest): Promise<MazeGame> {
    return this.games.create(call, request);
  }

  @Get()
  @ApiTags('Maze games')
  @Route({
    id: 'listMazeGames',
    summary: 'List my maze games, newest first',
    access: 'player',
    query: MazeGameQuery,
    returns: MazeGamePage,
  })
  list(@TheCall() call: Call, @TheQuery() query: MazeGameQuery): Promise<MazeGamePage> {
    return this.games.list(call, query);
  }

  @Get(':id')
  @ApiTags('Maze games')
  @Route({
    id: 'getMazeGame',
    summary: 'Read a maze game, now or at any moment',
    description: '`Accept: text/plain` gives the drawn board, the score, the screen and the lives.',
    access: 'watcher',
    query: MomentQuery,
    returns: MazeGame,
    alsoReturns: { 'text/plain': { schema: { type: 'string' }, example: TEXT_EXAMPLE } },
    versioned: true,
    refusals: meanings('moment-not-reached'),
  })
  get(
    @Param('id') id: string,
    @TheCall() call: Call,
    @TheQuery() { at }: MomentQuery,
  ): Promise<MazeGame | string> {
    return this.games.show(id, call, at);
  }

  @Patch(':id')
  @ApiTags('Maze games')
  @Route({
    id: 'updateMazeGame',
    summary: 'Rename a maze game',
    access: 'player',
    body: GameChanges,
    examples: { Rename: { name: 'Best run yet' } },
    returns: MazeGame,
    versioned: true,
  })
  update(
    @Param('id') id: string,
    @TheCall() call: Call,
    @Body() changes: GameChanges,
  ): Promise<MazeGame> {
    return this.games.update(id, call, changes);
  }

  @Post(':id/fork')
  @ApiTags('Saves')
  @Route({
    id: 'forkMazeGame',
    summary: 'Fork a maze game',
    description: 'A new game of mine that goes on from any moment of this one, with an empty feed.',
    access: 'player',
    body: ForkRequest,
    examples: { 'From the start': { at: 0, name: 'Second try' } },
    status: 201,
    returns: MazeGame,
    versioned: true,
    refusals: meanings('moment-not-reached', 'limit-reached'),
  })
  fork(
    @Param('id') id: string,
    @TheCall() call: Call,
    @Body() request: ForkRequest,
  ): Promise<MazeGame> {
    return this.games.fork(id, call, request);
  }

  @Post('import')
  @ApiTags('Saves')
  @Route(importRoute(MAZE_API))
  import(@TheCall() call: Call, @Body() file: Buffer): Promise<MazeGame> {
    return this.games.import(call, file);
  }
}
