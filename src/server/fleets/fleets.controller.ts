import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Fleet } from '../../engine/galaxy/dto/fleet.dto.js';
import {
  DispatchRequest,
  ScrapRequest,
  TransferRequest,
} from '../../engine/galaxy/dto/order.dto.js';
import { meanings } from '../errors/catalogue.js';
import { GalaxyMomentQuery } from '../galaxies/dto/galaxy.dto.js';
import { GALAXY_API } from '../galaxies/galaxy-api.js';
import { galaxyMeanings, orderRoute } from '../galaxies/orders/refusals.js';
import { Context } from '../http/decorators.js';
import { Route } from '../http/route.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { FleetPage, FleetQuery } from './fleets.dto.js';
import { FleetsService } from './fleets.service.js';

type Path = Record<'id' | 'fleetId', string>;

@ApiTags('Fleets')
@Controller(`${GALAXY_API.path}/:id/fleets`)
export class FleetsController {
  constructor(private readonly fleets: FleetsService) {}

  @Get()
  @Route({
    id: 'listFleets',
    summary: 'List the fleets, oldest first',
    access: 'watcher',
    returns: FleetPage,
    versioned: true,
    refusals: meanings('moment-not-reached', 'locked-until-end'),
  })
  list(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Query() query: FleetQuery,
  ): Promise<Result<FleetPage>> {
    return this.fleets.list(id, context, query);
  }

  @Get(':fleetId')
  @Route({
    id: 'getFleet',
    summary: 'Read a fleet',
    access: 'watcher',
    returns: Fleet,
    versioned: true,
    refusals: {
      ...galaxyMeanings('fleet-not-found'),
      ...meanings('moment-not-reached', 'locked-until-end'),
    },
  })
  get(
    @Param() { id, fleetId }: Path,
    @Context() context: RequestContext,
    @Query() query: GalaxyMomentQuery,
  ): Promise<Result<Fleet>> {
    return this.fleets.get(id, context, fleetId, query);
  }

  @Post(':fleetId/dispatch')
  @Route({
    ...orderRoute('dispatch'),
    id: 'dispatchFleet',
    summary: 'Send a fleet to a planet',
    description:
      'It can leave a battle, and be redirected on its way. Returns the fleet that was sent.',
    examples: {
      'Go there': { planetId: 'p2' },
      'Go, and conquer': { planetId: 'p2', conquer: true },
    },
    returns: Fleet,
  })
  dispatch(
    @Param() { id, fleetId }: Path,
    @Context() context: RequestContext,
    @Body() body: DispatchRequest,
  ): Promise<Result<Fleet>> {
    return this.fleets.give(id, context, { type: 'dispatch', fleetId, ...body });
  }

  @Post(':fleetId/conquer')
  @Route({
    ...orderRoute('conquer'),
    id: 'conquer',
    summary: 'Attack the neutral planet that a fleet is at',
    returns: Fleet,
  })
  conquer(
    @Param() { id, fleetId }: Path,
    @Context() context: RequestContext,
  ): Promise<Result<Fleet>> {
    return this.fleets.give(id, context, { type: 'conquer', fleetId });
  }

  @Post(':fleetId/transfer')
  @Route({
    ...orderRoute('transfer'),
    id: 'transferShips',
    summary: 'Move ships to another fleet, or a new one',
    description: 'Returns the receiving fleet.',
    examples: { 'To a new fleet': { shipIds: ['sh2'] } },
    returns: Fleet,
  })
  transfer(
    @Param() { id, fleetId }: Path,
    @Context() context: RequestContext,
    @Body() body: TransferRequest,
  ): Promise<Result<Fleet>> {
    return this.fleets.give(id, context, { type: 'transfer', fleetId, ...body });
  }

  @Post(':fleetId/scrap')
  @Route({
    ...orderRoute('scrap'),
    id: 'scrapShips',
    summary: 'Scrap ships, to free their materials',
    description: 'A fleet that loses its last ship is returned once more, with none.',
    returns: Fleet,
  })
  scrap(
    @Param() { id, fleetId }: Path,
    @Context() context: RequestContext,
    @Body() body: ScrapRequest,
  ): Promise<Result<Fleet>> {
    return this.fleets.give(id, context, { type: 'scrap', fleetId, ...body });
  }
}
