import { Module } from '@nestjs/common';
import { gameControllers } from '../games/games.controller.js';
import { GamesModule } from '../games/games.module.js';
import { CampaignService } from './campaign/campaign.service.js';
import { ClockService } from './clock/clock.service.js';
import { CycleService } from './clock/cycle.service.js';
import { GalaxiesController } from './galaxies.controller.js';
import { GalaxiesService } from './galaxies.service.js';
import { GALAXY_API } from './galaxy-api.js';
import { GalaxyControlsController } from './galaxy-controls.controller.js';
import { OrdersController } from './orders/orders.controller.js';
import { OrdersService } from './orders/orders.service.js';
import { PlanetsController } from './planets/planets.controller.js';
import { PlanetsService } from './planets/planets.service.js';
import { ReferenceController } from './reference.controller.js';
import { SeatsService } from './seats.service.js';
import { TimelineController } from './timeline/timeline.controller.js';
import { TimelineService } from './timeline/timeline.service.js';

@Module({
  imports: [GamesModule],
  controllers: [
    GalaxiesController,
    OrdersController,
    GalaxyControlsController,
    PlanetsController,
    TimelineController,
    ...gameControllers(GALAXY_API),
    ReferenceController,
  ],
  exports: [GalaxiesService, OrdersService],
  providers: [
    GalaxiesService,
    OrdersService,
    PlanetsService,
    SeatsService,
    ClockService,
    CampaignService,
    CycleService,
    TimelineService,
  ],
})
export class GalaxiesModule {}
