import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { GalaxyRequest } from '../../engine/galaxy/dto/setup.dto.js';
import { meanings } from '../errors/catalogue.js';
import { Context, WantsText } from '../http/decorators.js';
import { Route } from '../http/route.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { Galaxy, GalaxyListQuery, GalaxyPage, GalaxyQuery } from './dto/galaxy.dto.js';
import { GalaxiesService } from './galaxies.service.js';
import { EXAMPLE_MAP, GALAXY_API } from './galaxy-api.js';

const TEXT_EXAMPLE = `Cycle 0 of 20000. You are red. Lock-step.
Materials: red 500 free of 1000; blue 500 free of 1000
Planets: id name x,y size/deposits holder loyalty-to-you mines/factories/defences
[s1]
p1 Haven -150,0 20/12 red-capital 100% 10/2/1
…
No fleets.
`;

@ApiTags('Galaxies')
@Controller(GALAXY_API.path)
export class GalaxiesController {
  constructor(private readonly galaxies: GalaxiesService) {}

  @Post()
  @Route({
    id: 'createGalaxy',
    summary: 'Start a war',
    description: '`{}` is enough. The creator plays `red`.',
    access: 'player',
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
  create(
    @Context() context: RequestContext,
    @Body() request: GalaxyRequest,
  ): Promise<Result<Galaxy>> {
    return this.galaxies.create(context, request);
  }

  @Get()
  @Route({
    id: 'listGalaxies',
    summary: 'List or search my galaxies',
    access: 'player',
    returns: GalaxyPage,
  })
  list(@Context() context: RequestContext, @Query() query: GalaxyListQuery): Promise<GalaxyPage> {
    return this.galaxies.list(context, query);
  }

  @Get(':id')
  @Route({
    id: 'getGalaxy',
    summary: 'Read a galaxy, now or at any cycle',
    description:
      '`Accept: text/plain` gives a short briefing. At a past cycle, it is shown before the orders of that cycle, with the clock of now.',
    access: 'watcher',
    returns: Galaxy,
    alsoReturns: { 'text/plain': { schema: { type: 'string' }, example: TEXT_EXAMPLE } },
    versioned: true,
    refusals: meanings('moment-not-reached', 'locked-until-end'),
  })
  get(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Query() query: GalaxyQuery,
    @WantsText() wantsText: boolean,
  ): Promise<Result<Galaxy | string>> {
    return this.galaxies[wantsText ? 'getText' : 'get'](id, context, query);
  }
}
