import { Body, Controller, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { meanings } from '../../errors/catalogue.js';
import { Context } from '../../http/decorators.js';
import { Route } from '../../http/route.js';
import type { RequestContext } from '../../runtime/request-context.js';
import type { Result } from '../../runtime/result.js';
import { Galaxy } from '../dto/galaxy.dto.js';
import { AdvanceRequest, OrdersRequest, OrdersResult } from '../dto/turn.dto.js';
import { GALAXY_API } from '../galaxy-api.js';
import { OrdersService } from './orders.service.js';
import { refusalsOf } from './refusals.js';

const BUILD = { type: 'build', planetId: 'p1', item: 'dart', queue: true };

@ApiTags('Galaxies')
@Controller(`${GALAXY_API.path}/:id`)
export class OrdersController {
  constructor(private readonly orders: OrdersService) {}

  @Post('orders')
  @Route({
    id: 'giveOrders',
    summary: 'Take a whole turn: give orders, and advance',
    description:
      'The orders are all given or none, and a refusal points at the one at fault. With `skipRefused`, the others are given. Advancing needs a lock-step clock, except in a dry run.',
    access: 'player',
    examples: {
      'Build two ships, and run 50 cycles': { orders: [BUILD, BUILD], advance: 50 },
      'Forecast aid': {
        orders: [{ type: 'aid', planetId: 'p2', materials: 200 }],
        advance: 1000,
        stopOnReport: ['planet.gained'],
        dryRun: true,
      },
    },
    returns: OrdersResult,
    versioned: true,
    refusals: { ...refusalsOf(), ...meanings('wrong-cycle', 'wrong-clock') },
  })
  give(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Body() request: OrdersRequest,
  ): Promise<Result<OrdersResult>> {
    return this.orders.orders(id, context, request);
  }

  @Post('advance')
  @Route({
    id: 'advanceGalaxy',
    summary: 'Be ready for more cycles (lock-step)',
    description:
      'The galaxy runs as far as every person is ready. With `cyclesPerTurn`, any advance ends your turn. The call waits up to `waitSeconds` for the other, and returns 200 either way.',
    access: 'player',
    examples: {
      'Ten cycles': { cycles: 10 },
      'Until something is built': { cycles: 500, stopOnReport: ['build.completed'] },
    },
    returns: Galaxy,
    versioned: true,
    refusals: meanings('wrong-clock', 'game-over', 'game-not-started', 'limit-reached'),
  })
  advance(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Body() request: AdvanceRequest,
  ): Promise<Result<Galaxy>> {
    return this.orders.advance(id, context, request);
  }
}
