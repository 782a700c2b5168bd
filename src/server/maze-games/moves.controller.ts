import { Body, Controller, Get, Param, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { MovesRequest } from '../../engine/maze/dto/moves.dto.js';
import { meanings } from '../errors/catalogue.js';
import { Context } from '../http/decorators.js';
import { sendResult } from '../http/result.interceptor.js';
import { Route } from '../http/route.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { MovesResult } from './dto/maze-game.dto.js';
import { FramesQuery, GhostsRequest, TurnPage, TurnQuery } from './dto/turn.dto.js';
import { MAZE_API } from './maze-api.js';
import { MovesService } from './moves.service.js';

@ApiTags('Maze games')
@Controller(`${MAZE_API.path}/:id`)
export class MovesController {
  constructor(private readonly moves: MovesService) {}

  @Post('moves')
  @Route({
    id: 'playMoves',
    summary: 'Move, and let the ghosts reply',
    description:
      "The server plays on until it is the player's turn again, or that of a ghosts' bot. A move into a wall gives one `blocked` turn, and changes nothing.",
    access: 'player',
    examples: { 'One move': { move: 'left' }, Several: { moves: ['right', 'pass', 'left'] } },
    returns: MovesResult,
    versioned: true,
    refusals: meanings('game-over', 'wrong-moment', 'limit-reached'),
  })
  async play(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Body() request: MovesRequest,
    @Query() { frames }: FramesQuery,
    @Res() response: Response,
  ): Promise<void> {
    sendResult(response, await this.moves.play(id, context, request, frames));
  }

  @Post('ghosts')
  @Route({
    id: 'playGhosts',
    summary: 'Move the ghosts',
    description:
      'For a game whose `ghostStrategy` is `bot`, when its `toMove` is not empty. A built-in player replies.',
    access: 'player',
    examples: { 'One ghost': { ghosts: ['left'] }, 'Let chase take over': { resign: true } },
    returns: MovesResult,
    versioned: true,
    refusals: meanings('game-over', 'wrong-moment', 'limit-reached'),
  })
  playGhosts(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Body() request: GhostsRequest,
    @Query() { frames }: FramesQuery,
  ): Promise<Result<MovesResult>> {
    return this.moves.playGhosts(id, context, request, frames);
  }

  @Get('turns')
  @Route({
    id: 'listTurns',
    summary: 'List past turns',
    description: "Without `at`, it begins with any ghosts' turns that came before the first move.",
    access: 'watcher',
    returns: TurnPage,
    refusals: meanings('moment-not-reached'),
  })
  turns(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Query() query: TurnQuery,
  ): Promise<TurnPage> {
    return this.moves.pastTurns(id, context, query);
  }
}
