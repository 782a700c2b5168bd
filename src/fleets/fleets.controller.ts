import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Fleet, FleetPage } from '../galaxies/dto/fleet.dto.js';
import { DispatchRequest, ScrapRequest, TransferRequest } from '../galaxies/dto/order.dto.js';
import { GALAXY } from '../galaxies/galaxy-kind.js';
import { galaxyMeanings, orderRoute } from '../galaxies/orders/refusals.js';
import { Call, TheCall, TheQuery } from '../http/call.js';
import { meanings } from '../http/problems/catalogue.js';
import { Route } from '../http/route.js';
import { MomentQuery } from '../saves/api/game.dto.js';
import { FleetQuery } from './fleets.dto.js';
import { FleetsService } from './fleets.service.js';

type Path = Record<'id' | 'fleetId', string>;

@ApiTags('Fleets')
@Controller(`${GALAXY.path}/:id/fleets`)
export class FleetsController {
  constructor(private readonly fleets: FleetsService) {}

  @Get()
  @Route({
    id: 'listFleets',
    summary: 'List the fleets, oldest first',
    access: 'watcher',
    query: FleetQuery,
    returns: FleetPage,
    versioned: true,
    refusals: meanings('moment-not-reached'),
  })
  list(
    @Param('id') id: string,
    @TheCall() call: Call,
    @TheQuery() query: FleetQuery,
  ): Promise<FleetPage> {
    return this.fleets.list(id, call, query);
  }

  @Get(':fleetId')
  @Route({
    id: 'getFleet',
    summary: 'Read a fleet',
    access: 'watcher',
    query: MomentQuery,
    returns: Fleet,
    versioned: true,
    refusals: { ...galaxyMeanings('fleet-not-found'), ...meanings('moment-not-reached') },
  })
  get(
    @Param() { id, fleetId }: Path,
    @TheCall() call: Call,
    @TheQuery() { at }: MomentQuery,
  ): Promise<Fleet> {
    return this.fleets.get(id, call, fleetId, at);
  }

  @Post(':fleetId/dispatch')
  @Route({
    ...orderRoute('dispatch'),
    id: 'dispatchFleet',
    summary: 'Send a fleet to a planet',
    description:
      'It can leave a battle, and be redirected on its way. Answers the fleet that was sent.',
    body: DispatchRequest,
    examples: {
      'Go there': { planetId: 'p2' },
      'Go, and conquer': { planetId: 'p2', conquer: true },
    },
    returns: Fleet,
  })
  dispatch(
    @Param() { id, fleetId }: Path,
    @TheCall() call: Call,
    @Body() body: DispatchRequest,
  ): Promise<Fleet> {
    return this.fleets.give(id, call, { type: 'dispatch', fleetId, ...body });
  }

  @Post(':fleetId/conquer')
  @Route({
    ...orderRoute('conquer'),
    id: 'conquer',
    summary: 'Attack the neutral planet that a fleet is at',
    returns: Fleet,
  })
  conquer(@Param() { id, fleetId }: Path, @TheCall() call: Call): Promise<Fleet> {
    return this.fleets.give(id, call, { type: 'conquer', fleetId });
  }

  @Post(':fleetId/transfer')
  @Route({
    ...orderRoute('transfer'),
    id: 'transferShips',
    summary: 'Move ships to another fleet, or a new one',
    description: 'Answers the receiving fleet.',
    body: TransferRequest,
    examples: { 'To a new fleet': { shipIds: ['sh2'] } },
    returns: Fleet,
  })
  transfer(
    @Param() { id, fleetId }: Path,
    @TheCall() call: Call,
    @Body() body: TransferRequest,
  ): Promise<Fleet> {
    return this.fleets.give(id, call, { type: 'transfer', fleetId, ...body });
  }

  @Post(':fleetId/scrap')
  @Route({
    ...orderRoute('scrap'),
    id: 'scrapShips',
    summary: 'Scrap ships, to free their materials',
    description: 'A fleet that loses its last ship is answered once more, with none.',
    body: ScrapRequest,
    returns: Fleet,
  })
  scrap(
    @Param() { id, fleetId }: Path,
    @TheCall() call: Call,
    @Body() body: ScrapRequest,
  ): Promise<Fleet> {
    return this.fleets.give(id, call, { type: 'scrap', fleetId, ...body });
  }
}
