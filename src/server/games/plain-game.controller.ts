import { Body, Controller, Get, Param, Post, Query, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { IncomingMessage } from 'node:http';
import type { GameDefinition, GameTypes } from '../../engine/definition.js';
import { named, pascalCase } from '../../engine/input/fields.js';
import { Refusal } from '../../engine/refusal.js';
import { runToEnd } from '../../engine/steps.js';
import { Context } from '../http/decorators.js';
import { parseJson, readBytes } from '../http/read-body.js';
import { Route } from '../http/route.js';
import { RequestContext } from '../runtime/request-context.js';
import type { Seat } from '../saves/game.js';
import type { Draft } from '../saves/store/draft.js';
import { TurnClock } from '../saves/store/turn-clock.js';
import { GameBase, MomentQuery } from './game.dto.js';
import { gameControllers } from './games.controller.js';
import { GamesService } from './games.service.js';

/** The routes of a game that has none of its own, under its `collection`. They need only its definition. */
export function plainGameControllers(kind: GameDefinition): Type[] {
  const name = pascalCase(kind.name, 'game');
  const [path, noun, tag] = [`/v1/${kind.collection}`, `${kind.name} game`, kind.name];
  const example = runToEnd(kind.create({}));
  const api = { kind, path, name, noun, tag, view: GameBase, example };
  const route = (verb: string, summary: string) =>
    ({ id: verb + name, summary, access: 'player', returns: GameBase }) as const;
  const anyJson = {
    read: async (request: IncomingMessage) => parseJson(await readBytes(request)),
    content: () => ({ 'application/json': { schema: { type: 'object' }, example: {} } }),
  };
  class Action extends kind.inputs.action {}
  named(Action, name, 'action');

  @ApiTags(tag)
  @Controller(path)
  class PlainGameController {
    constructor(private readonly games: GamesService) {}

    @Post()
    @Route({ ...route('create', `Start a ${noun}`), status: 201, upload: anyJson })
    create(@Context() context: RequestContext, @Body() settings: unknown) {
      return this.games.create(kind, context, (run) => run(kind.create(settings)));
    }

    @Get(':id')
    @Route({ ...route('get', `Read a ${noun}`), access: 'watcher', versioned: true })
    get(@Param('id') id: string, @Context() context: RequestContext, @Query() query: MomentQuery) {
      return this.games.get({ kind, id }, context, query.at);
    }

    @Post(':id/turns')
    @Route({ ...route('play', 'Play a turn'), versioned: true })
    play(@Param('id') id: string, @Context() context: RequestContext, @Body() action: Action) {
      const act = async (draft: Draft<GameTypes>, { side }: Seat) => {
        const [refusal] = await new TurnClock(draft).play(side, action);
        if (refusal) throw new Refusal(refusal.code, refusal.detail);
      };
      return this.games.edit({ kind, id }, context, act, false);
    }
  }
  return [PlainGameController, ...gameControllers(api)];
}
