import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { BattlesController } from './battles.controller.js';
import { FleetsController } from './fleets.controller.js';
import { FleetsService } from './fleets.service.js';

@Module({
  imports: [GamesModule],
  controllers: [FleetsController, BattlesController],
  providers: [FleetsService],
})
export class FleetsModule {}
