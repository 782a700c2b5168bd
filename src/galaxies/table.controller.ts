import { Body, Controller, Param, Patch, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, TheCall } from '../http/call.js';
import { meanings } from '../http/problems/catalogue.js';
import { Route } from '../http/route.js';
import { Galaxy } from './dto/galaxy.dto.js';
import { GalaxyChanges, JoinRequest } from './dto/setup.dto.js';
import { GALAXY } from './galaxy-kind.js';
import { TableService } from './table.service.js';

const EDIT = { access: 'player', returns: Galaxy, versioned: true } as const;

@ApiTags('Galaxies')
@Controller(`${GALAXY.path}/:id`)
export class TableController {
  constructor(private readonly table: TableService) {}

  @Patch()
  @Route({
    ...EDIT,
    id: 'updateGalaxy',
    summary: 'Rename a galaxy, or change its speed',
    body: GalaxyChanges,
    examples: { Rename: { name: 'The long war' }, 'Faster (real time)': { secondsPerCycle: 0.25 } },
    refusals: meanings('wrong-clock', 'game-over'),
  })
  update(
    @Param('id') id: string,
    @TheCall() call: Call,
    @Body() changes: GalaxyChanges,
  ): Promise<Galaxy> {
    return this.table.update(id, call, changes);
  }

  @Post('join')
  @Route({
    ...EDIT,
    id: 'joinGalaxy',
    summary: 'Take the open seat',
    description: 'This starts the war. The code works once.',
    body: JoinRequest,
    refusals: meanings('already-seated', 'game-over', 'limit-reached'),
  })
  join(
    @Param('id') id: string,
    @TheCall() call: Call,
    @Body() { inviteCode }: JoinRequest,
  ): Promise<Galaxy> {
    return this.table.join(id, call, inviteCode);
  }

  @Post('pause')
  @Route({
    ...EDIT,
    id: 'pauseGalaxy',
    summary: 'Pause (real time)',
    description: 'Orders are taken while paused. Between two people, both must ask for it.',
    refusals: meanings('wrong-clock', 'game-over'),
  })
  pause(@Param('id') id: string, @TheCall() call: Call): Promise<Galaxy> {
    return this.table.pause(id, call);
  }

  @Post('resume')
  @Route({
    ...EDIT,
    id: 'resumeGalaxy',
    summary: 'Resume (real time)',
    description: 'Either person may. It also turns down a request to pause.',
    refusals: meanings('wrong-clock', 'game-over', 'limit-reached'),
  })
  resume(@Param('id') id: string, @TheCall() call: Call): Promise<Galaxy> {
    return this.table.resume(id, call);
  }
}
