import { Module } from '@nestjs/common';
import { SavesModule } from '../saves/saves.module.js';
import { BattlesController } from './battles.controller.js';
import { FleetsController } from './fleets.controller.js';
import { FleetsService } from './fleets.service.js';

@Module({
  imports: [SavesModule],
  controllers: [FleetsController, BattlesController],
  providers: [FleetsService],
})
export class FleetsModule {}
