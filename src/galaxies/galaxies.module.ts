import { Module } from '@nestjs/common';
import { savedGameController } from '../saves/api/saved-game.controller.js';
import { SavesModule } from '../saves/saves.module.js';
import { CampaignService } from './campaign/campaign.service.js';
import { CycleService } from './clock/cycle.service.js';
import { GalaxiesController } from './galaxies.controller.js';
import { GalaxiesService } from './galaxies.service.js';
import { GALAXY_API } from './galaxy-api.js';
import { OrdersController } from './orders/orders.controller.js';
import { OrdersService } from './orders/orders.service.js';
import { PlanetsController } from './planets/planets.controller.js';
import { ReferenceController } from './reference.controller.js';
import { TableController } from './table.controller.js';
import { TableService } from './table.service.js';

@Module({
  imports: [SavesModule],
  controllers: [
    GalaxiesController,
    OrdersController,
    TableController,
    PlanetsController,
    savedGameController(GALAXY_API),
    ReferenceController,
  ],
  providers: [GalaxiesService, OrdersService, TableService, CampaignService, CycleService],
})
export class GalaxiesModule {}
