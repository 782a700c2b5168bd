import { Module, type DynamicModule } from '@nestjs/common';
import type { GameApi } from '../games/game-api.js';
import type { GameTypes } from '../saves/game.js';
import { SavesModule } from '../saves/saves.module.js';
import { reportsController } from './reports.controller.js';
import { ReportsService } from './reports.service.js';
import { StatePatches } from './state-patches.js';
import { StreamService } from './stream.service.js';

/** Reads, marks and streams the feeds that the games write. */
@Module({ imports: [SavesModule], providers: [ReportsService, StreamService, StatePatches] })
export class ReportsModule {
  static for(...games: GameApi<GameTypes>[]): DynamicModule {
    return { module: ReportsModule, controllers: games.map(reportsController) };
  }
}
