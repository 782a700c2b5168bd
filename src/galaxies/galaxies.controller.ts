import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, TheCall, TheQuery } from '../http/call.js';
import { meanings } from '../http/problems/catalogue.js';
import { Route } from '../http/route.js';
import { importRoute } from '../saves/files/import-route.js';
import { SavedGames } from '../saves/api/saved-games.js';
import { Galaxy, GalaxyListQuery, GalaxyPage, GalaxyQuery } from './dto/galaxy.dto.js';
import { GalaxyForkRequest, GalaxyRequest } from './dto/setup.dto.js';
import { GalaxiesService } from './galaxies.service.js';
import { EXAMPLE_MAP, GALAXY_API } from './galaxy-api.js';
import { GALAXY, galaxyRef } from './galaxy-kind.js';

@Controller(GALAXY.path)
export class GalaxiesController {
  constructor(
    private readonly galaxies: GalaxiesService,
    private readonly games: SavedGames,
  ) {}

  @Post()
  @ApiTags('Galaxies')
  @Route({
    id: 'createGalaxy',
    summary: 'Start a war',
    description: '`{}` is enough. The creator plays `red`.',
    access: 'player',
    body: GalaxyRequest,
    examples: {
      'In lock-step, against the computer': { seed: 7, clock: { mode: 'lockstep' } },
      'In real time, against the computer': { opponent: { kind: 'computer', level: 'easy' } },
      'Against a friend': { systems: 6, opponent: { kind: 'player' } },
      'The first stage of the campaign': { stage: 'first-light' },
      'A hand-made map': { map: EXAMPLE_MAP, clock: { mode: 'lockstep' } },
    },
    status: 201,
    returns: Galaxy,
    refusals: meanings('stage-locked', 'limit-reached'),
  })
  create(@TheCall() call: Call, @Body() request: GalaxyRequest): Promise<Galaxy> {
    return this.galaxies.create(call, request);
  }

  @Get()
  @ApiTags('Galaxies')
  @Route({
    id: 'listGalaxies',
    summary: 'List my galaxies, newest first',
    access: 'player',
    query: GalaxyListQuery,
    returns: GalaxyPage,
  })
  list(@TheCall() call: Call, @TheQuery() query: GalaxyListQuery): Promise<GalaxyPage> {
    return this.galaxies.list(call, query);
  }

  @Get(':id')
  @ApiTags('Galaxies')
  @Route({
    id: 'getGalaxy',
    summary: 'Read a galaxy, now or at any cycle',
    description:
      'At a past cycle, it is shown before the orders of that cycle, with the clock of now.',
    access: 'watcher',
    query: GalaxyQuery,
    returns: Galaxy,
    versioned: true,
    refusals: meanings('moment-not-reached'),
  })
  get(
    @Param('id') id: string,
    @TheCall() call: Call,
    @TheQuery() query: GalaxyQuery,
  ): Promise<Galaxy> {
    return this.games.show(galaxyRef(id, query.inviteCode), call, query, (game, viewer) =>
      GALAXY.view(game, viewer),
    );
  }

  @Post(':id/fork')
  @ApiTags('Saves')
  @Route({
    id: 'forkGalaxy',
    summary: 'Fork a galaxy',
    description: 'A new galaxy that goes on from any cycle of this one. I keep my faction.',
    access: 'player',
    body: GalaxyForkRequest,
    examples: {
      'From the start, against hard': { at: 0, opponent: { kind: 'computer', level: 'hard' } },
    },
    status: 201,
    returns: Galaxy,
    versioned: true,
    refusals: meanings('moment-not-reached', 'limit-reached'),
  })
  fork(
    @Param('id') id: string,
    @TheCall() call: Call,
    @Body() request: GalaxyForkRequest,
  ): Promise<Galaxy> {
    return this.galaxies.fork(id, call, request);
  }

  @Post('import')
  @ApiTags('Saves')
  @Route(importRoute(GALAXY_API))
  import(@TheCall() call: Call, @Body() file: Buffer): Promise<Galaxy> {
    return this.galaxies.import(call, file);
  }
}
