import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, TheCall, TheQuery } from '../../http/call.js';
import { meanings } from '../../http/problems/catalogue.js';
import { Route } from '../../http/route.js';
import { MomentQuery } from '../../saves/api/game.dto.js';
import { SavedGames } from '../../saves/api/saved-games.js';
import { AidRequest, BuildRequest, DemolishRequest } from '../dto/order.dto.js';
import { PlanetDetail, SystemDetail } from '../dto/planet.dto.js';
import { GALAXY, galaxyRef } from '../galaxy-kind.js';
import { OrdersService } from '../orders/orders.service.js';
import { galaxyMeanings, orderRoute } from '../orders/refusals.js';
import { planetDetail, systemDetail } from './closer-views.js';

type Path = Record<'id' | 'systemId' | 'planetId' | 'buildId', string>;

@ApiTags('Planets')
@Controller(`${GALAXY.path}/:id`)
export class PlanetsController {
  constructor(
    private readonly games: SavedGames,
    private readonly orders: OrdersService,
  ) {}

  @Get('systems/:systemId')
  @Route({
    id: 'getSystem',
    summary: 'Read a system, with its planets and fleets',
    access: 'watcher',
    query: MomentQuery,
    returns: SystemDetail,
    versioned: true,
    refusals: meanings('system-not-found', 'moment-not-reached'),
  })
  system(
    @Param() { id, systemId }: Path,
    @TheCall() call: Call,
    @TheQuery() query: MomentQuery,
  ): Promise<SystemDetail> {
    return this.games.show(galaxyRef(id), call, query, ({ state }) =>
      systemDetail(state, systemId),
    );
  }

  @Get('planets/:planetId')
  @Route({
    id: 'getPlanet',
    summary: 'Read a planet, with its fleets and what I can build there',
    access: 'watcher',
    query: MomentQuery,
    returns: PlanetDetail,
    versioned: true,
    refusals: { ...galaxyMeanings('planet-not-found'), ...meanings('moment-not-reached') },
  })
  planet(
    @Param() { id, planetId }: Path,
    @TheCall() call: Call,
    @TheQuery() query: MomentQuery,
  ): Promise<PlanetDetail> {
    return this.games.show(galaxyRef(id), call, query, ({ state }, { seat }) =>
      planetDetail(state, planetId, seat.side),
    );
  }

  @Post('planets/:planetId/builds')
  @Route({
    ...orderRoute('build'),
    id: 'build',
    summary: 'Build a building or a ship',
    body: BuildRequest,
    examples: { 'A mine': { item: 'mine', queue: true }, 'A ship, now': { item: 'corvette' } },
    returns: PlanetDetail,
  })
  build(
    @Param() { id, planetId }: Path,
    @TheCall() call: Call,
    @Body() body: BuildRequest,
  ): Promise<PlanetDetail> {
    return this.orders.toPlanet(id, call, { type: 'build', planetId, ...body });
  }

  @Delete('planets/:planetId/builds/:buildId')
  @Route({
    ...orderRoute('cancel'),
    id: 'cancelBuild',
    summary: 'Cancel a project or a queued build',
    returns: PlanetDetail,
  })
  cancel(@Param() { id, planetId, buildId }: Path, @TheCall() call: Call): Promise<PlanetDetail> {
    return this.orders.toPlanet(id, call, { type: 'cancel', planetId, buildId });
  }

  @Post('planets/:planetId/demolish')
  @Route({
    ...orderRoute('demolish'),
    id: 'demolish',
    summary: 'Demolish a building',
    body: DemolishRequest,
    examples: { 'A factory': { building: 'factory' } },
    returns: PlanetDetail,
  })
  demolish(
    @Param() { id, planetId }: Path,
    @TheCall() call: Call,
    @Body() body: DemolishRequest,
  ): Promise<PlanetDetail> {
    return this.orders.toPlanet(id, call, { type: 'demolish', planetId, ...body });
  }

  @Put('planets/:planetId/aid')
  @Route({
    ...orderRoute('aid'),
    id: 'setAid',
    summary: 'Set my aid to a planet',
    description: 'A standing order to any planet. Each material moves one unit of loyalty a cycle.',
    body: AidRequest,
    examples: { 'Send aid': { materials: 100, untilPercent: 80 }, 'End it': { materials: 0 } },
    returns: PlanetDetail,
  })
  aid(
    @Param() { id, planetId }: Path,
    @TheCall() call: Call,
    @Body() body: AidRequest,
  ): Promise<PlanetDetail> {
    return this.orders.toPlanet(id, call, { type: 'aid', planetId, ...body });
  }
}
