import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { meanings } from '../../errors/catalogue.js';
import { Context } from '../../http/decorators.js';
import { Route } from '../../http/route.js';
import type { RequestContext } from '../../runtime/request-context.js';
import { GALAXY_API } from '../galaxy-api.js';
import { Timeline, TimelineQuery } from './timeline.dto.js';
import { TimelineService } from './timeline.service.js';

@Controller(`${GALAXY_API.path}/:id`)
@ApiTags('Galaxies')
export class TimelineController {
  constructor(private readonly timelines: TimelineService) {}

  @Get('timeline')
  @Route({
    id: 'getGalaxyTimeline',
    summary: "Read both factions' strength over time",
    description: 'Under fog it tells what you knew at each cycle, until the war has ended.',
    access: 'watcher',
    returns: Timeline,
    refusals: meanings('locked-until-end'),
  })
  get(
    @Param('id') id: string,
    @Context() context: RequestContext,
    @Query() query: TimelineQuery,
  ): Promise<Timeline> {
    return this.timelines.read(id, context, query);
  }
}
