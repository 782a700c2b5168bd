import { Body, Controller, Param, Patch, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { meanings } from '../errors/catalogue.js';
import { Context } from '../http/decorators.js';
import { Route } from '../http/route.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { ClockService } from './clock/clock.service.js';
import { GalaxyChanges, JoinRequest } from './dto/changes.dto.js';
import { Galaxy } from './dto/galaxy.dto.js';
import { GALAXY_API } from './galaxy-api.js';
import { SeatsService } from './seats.service.js';

const EDIT = { access: 'player', returns: Galaxy, versioned: true } as const;

@ApiTags('Galaxies')
@Controller(`${GALAXY_API.path}/:id`)
export class GalaxyControlsController {
  constructor(
    private readonly seats: SeatsService,
    private readonly clock: ClockService,
  ) {}

  @Patch()
  @Route({
    ...EDIT,
    id: 'updateGalaxy',
    summary: 'Rename a galaxy, or change its speed',
    examples: { Rename: { name: 'The long war' }, 'Faster (real time)': { secondsPerCycle: 0.25 } },
    refusals: meanings('wrong-clock', 'game-over'),
  })
  update(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Body() changes: GalaxyChanges,
  ): Promise<Result<Galaxy>> {
    return this.clock.update(id, context, changes);
  }

  @Post('join')
  @Route({
    ...EDIT,
    id: 'joinGalaxy',
    summary: 'Take the open seat',
    description: 'This starts the war. The code works once.',
    refusals: meanings('already-seated', 'game-over', 'limit-reached'),
  })
  join(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Body() { inviteCode }: JoinRequest,
  ): Promise<Result<Galaxy>> {
    return this.seats.join(id, context, inviteCode);
  }

  @Post('pause')
  @Route({
    ...EDIT,
    id: 'pauseGalaxy',
    summary: 'Pause (real time)',
    description: 'Orders are taken while paused. Between two people, both must ask for it.',
    refusals: meanings('wrong-clock', 'game-over'),
  })
  pause(@Param('id') id: string, @Context() context: RequestContext): Promise<Result<Galaxy>> {
    return this.clock.pause(id, context);
  }

  @Post('resume')
  @Route({
    ...EDIT,
    id: 'resumeGalaxy',
    summary: 'Resume (real time)',
    description: 'Either person may. It also turns down a request to pause.',
    refusals: meanings('wrong-clock', 'game-over', 'limit-reached'),
  })
  resume(@Param('id') id: string, @Context() context: RequestContext): Promise<Result<Galaxy>> {
    return this.clock.resume(id, context);
  }
}
