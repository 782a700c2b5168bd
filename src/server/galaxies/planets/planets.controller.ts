import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { AidRequest, BuildRequest, DemolishRequest } from '../../../engine/galaxy/dto/order.dto.js';
import { meanings } from '../../errors/catalogue.js';
import { Context } from '../../http/decorators.js';
import { Route } from '../../http/route.js';
import type { RequestContext } from '../../runtime/request-context.js';
import type { Result } from '../../runtime/result.js';
import { GalaxyMomentQuery } from '../dto/galaxy.dto.js';
import { PlanetDetail, SystemDetail } from '../../../engine/galaxy/dto/planet.dto.js';
import { GALAXY_API } from '../galaxy-api.js';
import { OrdersService } from '../orders/orders.service.js';
import { galaxyMeanings, orderRoute } from '../orders/refusals.js';
import { PlanetsService } from './planets.service.js';

type Path = Record<'id' | 'systemId' | 'planetId' | 'buildId', string>;

@ApiTags('Planets')
@Controller(`${GALAXY_API.path}/:id`)
export class PlanetsController {
  constructor(
    private readonly planets: PlanetsService,
    private readonly orders: OrdersService,
  ) {}

  @Get('systems/:systemId')
  @Route({
    id: 'getSystem',
    summary: 'Read a system, with its planets and fleets',
    access: 'watcher',
    returns: SystemDetail,
    versioned: true,
    refusals: meanings('system-not-found', 'moment-not-reached', 'locked-until-end'),
  })
  system(
    @Param() { id, systemId }: Path,
    @Context() context: RequestContext,
    @Query() query: GalaxyMomentQuery,
  ): Promise<Result<SystemDetail>> {
    return this.planets.system(id, context, systemId, query);
  }

  @Get('planets/:planetId')
  @Route({
    id: 'getPlanet',
    summary: 'Read a planet, with its fleets and what I can build there',
    access: 'watcher',
    returns: PlanetDetail,
    versioned: true,
    refusals: {
      ...galaxyMeanings('planet-not-found'),
      ...meanings('moment-not-reached', 'locked-until-end'),
    },
  })
  planet(
    @Param() { id, planetId }: Path,
    @Context() context: RequestContext,
    @Query() query: GalaxyMomentQuery,
  ): Promise<Result<PlanetDetail>> {
    return this.planets.planet(id, context, planetId, query);
  }

  @Post('planets/:planetId/builds')
  @Route({
    ...orderRoute('build'),
    id: 'build',
    summary: 'Build a building or a ship',
    examples: { 'A mine': { item: 'mine', queue: true }, 'A ship, now': { item: 'corvette' } },
    returns: PlanetDetail,
  })
  build(
    @Param() { id, planetId }: Path,
    @Context() context: RequestContext,
    @Body() body: BuildRequest,
  ): Promise<Result<PlanetDetail>> {
    return this.orders.toPlanet(id, context, { type: 'build', planetId, ...body });
  }

  @Delete('planets/:planetId/builds/:buildId')
  @Route({
    ...orderRoute('cancel'),
    id: 'cancelBuild',
    summary: 'Cancel a project or a queued build',
    returns: PlanetDetail,
  })
  cancel(
    @Param() { id, planetId, buildId }: Path,
    @Context() context: RequestContext,
  ): Promise<Result<PlanetDetail>> {
    return this.orders.toPlanet(id, context, { type: 'cancel', planetId, buildId });
  }

  @Post('planets/:planetId/demolish')
  @Route({
    ...orderRoute('demolish'),
    id: 'demolish',
    summary: 'Demolish a building',
    examples: { 'A factory': { building: 'factory' } },
    returns: PlanetDetail,
  })
  demolish(
    @Param() { id, planetId }: Path,
    @Context() context: RequestContext,
    @Body() body: DemolishRequest,
  ): Promise<Result<PlanetDetail>> {
    return this.orders.toPlanet(id, context, { type: 'demolish', planetId, ...body });
  }

  @Put('planets/:planetId/aid')
  @Route({
    ...orderRoute('aid'),
    id: 'setAid',
    summary: 'Set my aid to a planet',
    description:
      'A standing order to any planet. Each material moves one unit of loyalty a cycle if you own a planet in its system. Otherwise only a share counts: see the planet’s `aidPercent`.',
    examples: { 'Send aid': { materials: 100, untilPercent: 80 }, 'End it': { materials: 0 } },
    returns: PlanetDetail,
  })
  aid(
    @Param() { id, planetId }: Path,
    @Context() context: RequestContext,
    @Body() body: AidRequest,
  ): Promise<Result<PlanetDetail>> {
    return this.orders.toPlanet(id, context, { type: 'aid', planetId, ...body });
  }
}
