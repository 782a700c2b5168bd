import { Module, type DynamicModule } from '@nestjs/common';
import { ScheduleModule } from '@nestjs/schedule';
import { BoardsModule } from './boards/boards.module.js';
import { SETTINGS_TOKEN, type Settings } from './config/settings.js';
import { Database } from './database/database.js';
import { FleetsModule } from './fleets/fleets.module.js';
import { GalaxiesModule } from './galaxies/galaxies.module.js';
import { GALAXY_API } from './galaxies/galaxy-api.js';
import { HttpModule } from './http/http.module.js';
import { MAZE_API } from './maze-games/maze-api.js';
import { MazeGamesModule } from './maze-games/maze-games.module.js';
import { MonitoringController } from './monitoring/monitoring.controller.js';
import { PlayersModule } from './players/players.module.js';
import { ReportsModule } from './reports/reports.module.js';

@Module({
  imports: [
    ScheduleModule.forRoot(),
    HttpModule,
    PlayersModule,
    MazeGamesModule,
    BoardsModule,
    GalaxiesModule,
    FleetsModule,
    ReportsModule.for(MAZE_API, GALAXY_API),
  ],
  controllers: [MonitoringController],
})
export class AppModule {
  static with(settings: Settings, database: Database): DynamicModule {
    const providers = [
      { provide: SETTINGS_TOKEN, useValue: settings },
      { provide: Database, useValue: database },
    ];
    return { module: AppModule, global: true, providers, exports: providers };
  }
}
