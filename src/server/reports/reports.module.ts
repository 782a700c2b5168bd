import { type DynamicModule, Module } from '@nestjs/common';
import type { FeedApi } from '../games/game-api.js';
import { SavesModule } from '../saves/saves.module.js';
import { reportsController } from './reports.controller.js';
import { ReportsService } from './reports.service.js';
import { StatePatches } from './state-patches.js';
import { StreamService } from './stream.service.js';

/** Reads, marks and streams the feeds that the games write. */
@Module({ imports: [SavesModule], providers: [ReportsService, StreamService, StatePatches] })
export class ReportsModule {
  static for(...games: FeedApi[]): DynamicModule {
    return { module: ReportsModule, controllers: games.map(reportsController) };
  }
}
