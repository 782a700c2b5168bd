import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { makeBoardFile } from '../../engine/maze/board/index.js';
import { PageQuery } from '../database/page.dto.js';
import { meanings } from '../errors/catalogue.js';
import { Context, WantsText } from '../http/decorators.js';
import { Route } from '../http/route.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { BoardUpload } from './board-upload.js';
import { Board, BoardPage, BoardQuery, BoardRecipe, EXAMPLE_FILE } from './board.dto.js';
import { BoardsService } from './boards.service.js';

@ApiTags('Boards')
@Controller('v1/boards')
export class BoardsController {
  constructor(private readonly boards: BoardsService) {}

  @Post()
  @Route({
    id: 'uploadBoard',
    summary: 'Upload a board file',
    description:
      'As JSON, as the part `file` of a form, or as a raw body of any other content type: `curl --data-binary @Board.txt`. The body may have up to 4 MiB, which holds the largest board.',
    access: 'player',
    upload: BoardUpload,
    status: 201,
    returns: Board,
    refusals: meanings('invalid-board', 'limit-reached'),
  })
  upload(
    @Context() context: RequestContext,
    @Body() upload: BoardUpload,
    @Query() query: BoardQuery,
  ): Promise<Result<Board>> {
    return this.boards.upload(context, upload, query);
  }

  @Post('generate')
  @Route({
    id: 'generateBoard',
    summary: 'Generate a random board',
    description: 'It has loops, wrap tunnels and portals, and can always be won.',
    access: 'player',
    examples: { 'Three screens': { seed: 7, size: 19, screens: 3 } },
    status: 201,
    returns: Board,
    refusals: meanings('limit-reached'),
  })
  generate(
    @Context() context: RequestContext,
    @Body() recipe: BoardRecipe,
  ): Promise<Result<Board>> {
    return this.boards.generate(context, recipe);
  }

  @Get()
  @Route({
    id: 'listBoards',
    summary: 'List the built-in boards, and mine',
    description: 'Mine come newest first. A page of very large boards ends before its `limit`.',
    access: 'optional',
    returns: BoardPage,
  })
  list(@Context() context: RequestContext, @Query() query: PageQuery): Promise<BoardPage> {
    return this.boards.list(context.player, query);
  }

  @Get(':id')
  @Route({
    id: 'getBoard',
    summary: 'Read a board',
    description: '`Accept: text/plain` gives a clean board file. `classic` needs no token.',
    access: 'optional',
    returns: Board,
    alsoReturns: { 'text/plain': { schema: { type: 'string' }, example: EXAMPLE_FILE } },
  })
  async get(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @WantsText() wantsText: boolean,
  ): Promise<Board | string> {
    const board = await this.boards.get(id, context.player);
    return wantsText ? makeBoardFile(board.screens.map(({ rows }) => rows)) : board;
  }

  @Delete(':id')
  @Route({
    id: 'deleteBoard',
    summary: 'Delete a board',
    description: 'Its games stay playable.',
    access: 'player',
    status: 204,
    refusals: meanings('built-in-board'),
  })
  delete(@Param('id') id: string, @Context() context: RequestContext): Promise<void> {
    return this.boards.delete(id, context.me);
  }
}
