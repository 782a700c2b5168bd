import { Controller, Delete, Get, Param, Post, StreamableFile, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, TheCall } from '../../http/call.js';
import { meanings } from '../../http/problems/catalogue.js';
import { Route } from '../../http/route.js';
import { Exporter } from '../files/exporter.js';
import type { GameApi } from './game-api.js';
import type { GameTypes } from '../game.js';
import { SavedGames } from './saved-games.js';

/** The routes that work alike for both games. */
export function savedGameController<T extends GameTypes>(api: GameApi<T>): Type {
  const { kind, noun, view } = api;

  @Controller(`${kind.path}/:id`)
  class SavedGameController {
    constructor(
      private readonly games: SavedGames,
      private readonly exporter: Exporter,
    ) {}

    @Delete()
    @ApiTags(api.tag)
    @Route({
      id: `delete${view.name}`,
      summary: `Delete a ${noun}`,
      description: 'For my seat only. An unfinished game is resigned, and goes with its last seat.',
      access: 'player',
      status: 204,
      versioned: true,
    })
    delete(@Param('id') id: string, @TheCall() call: Call): Promise<void> {
      return this.games.leave({ kind, id }, call);
    }

    @Post('resign')
    @ApiTags(api.tag)
    @Route({
      id: `resign${view.name}`,
      summary: 'Give up',
      access: 'player',
      returns: view,
      versioned: true,
      refusals: meanings('game-over'),
    })
    resign(@Param('id') id: string, @TheCall() call: Call): Promise<object> {
      return this.games.resign({ kind, id }, call);
    }

    @Post('watch-key')
    @ApiTags(api.tag)
    @Route({
      id: `replace${view.name}WatchKey`,
      summary: 'Replace my watch key',
      description: 'The old key stops working, and the streams that use it end.',
      access: 'player',
      returns: view,
      versioned: true,
    })
    replaceWatchKey(@Param('id') id: string, @TheCall() call: Call): Promise<object> {
      return this.games.replaceWatchKey({ kind, id }, call);
    }

    @Get('export')
    @ApiTags('Saves')
    @Route({
      id: `export${view.name}`,
      summary: `Export a ${noun}`,
      description: 'One self-contained file, with the whole history and no secrets.',
      access: 'watcher',
      returns: api.save,
      answerExample: api.exampleSave,
    })
    async export(@Param('id') id: string, @TheCall() call: Call): Promise<StreamableFile> {
      return new StreamableFile(await this.exporter.export({ kind, id }, call), {
        type: 'application/json; charset=utf-8',
        disposition: `attachment; filename="${kind.name}-${id}.json"`,
      }).setErrorHandler(() => call.response.destroy());
    }
  }
  return SavedGameController;
}
