import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, TheCall, TheQuery } from '../http/call.js';
import { meanings } from '../http/problems/catalogue.js';
import { Route } from '../http/route.js';
import { MovesRequest, MovesResult } from './dto/moves.dto.js';
import { FramesQuery, TurnPage, TurnQuery } from './dto/turn.dto.js';
import { MAZE } from './maze-kind.js';
import { MovesService } from './moves.service.js';

@ApiTags('Maze games')
@Controller(`${MAZE.path}/:id`)
export class MovesController {
  constructor(private readonly moves: MovesService) {}

  @Post('moves')
  @Route({
    id: 'playMoves',
    summary: 'Move, and let the ghosts reply',
    description:
      "The server plays on until it is the player's turn again. A move into a wall gives one `blocked` turn, and changes nothing.",
    access: 'player',
    query: FramesQuery,
    body: MovesRequest,
    examples: { 'One move': { move: 'left' }, Several: { moves: ['right', 'pass', 'left'] } },
    returns: MovesResult,
    versioned: true,
    refusals: meanings('game-over', 'limit-reached'),
  })
  play(
    @Param('id') id: string,
    @TheCall() call: Call,
    @Body() request: MovesRequest,
    @TheQuery() { frames }: FramesQuery,
  ): Promise<MovesResult> {
    return this.moves.play(id, call, request, frames);
  }

  @Get('turns')
  @Route({
    id: 'listTurns',
    summary: 'List past turns',
    description: "Without `at`, it begins with any ghosts' turns that came before the first move.",
    access: 'watcher',
    query: TurnQuery,
    returns: TurnPage,
    refusals: meanings('moment-not-reached'),
  })
  turns(
    @Param('id') id: string,
    @TheCall() call: Call,
    @TheQuery() query: TurnQuery,
  ): Promise<TurnPage> {
    return this.moves.pastTurns(id, call, query);
  }
}
