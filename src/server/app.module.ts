import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR, APP_PIPE } from '@nestjs/core';
import { ScheduleModule } from '@nestjs/schedule';
import { GAMES } from '../engine/games.js';
import { BoardsModule } from './boards/boards.module.js';
import { Limits } from './config/limits.js';
import { type Settings, SETTINGS_TOKEN } from './config/settings.js';
import { Database } from './database/database.js';
import { FleetsModule } from './fleets/fleets.module.js';
import { GalaxiesModule } from './galaxies/galaxies.module.js';
import { GAME_APIS } from './game-apis.js';
import { GamesModule } from './games/games.module.js';
import { plainGameControllers } from './games/plain-game.controller.js';
import { AccessGuard } from './http/access.guard.js';
import { HttpModule } from './http/http.module.js';
import { InputGuard } from './http/input.guard.js';
import { ProblemFilter } from './http/problems/problem.filter.js';
import { ResultInterceptor } from './http/result.interceptor.js';
import { RequestValidationPipe } from './http/validation.pipe.js';
import { MazeGamesModule } from './maze-games/maze-games.module.js';
import { McpModule } from './mcp/mcp.module.js';
import { MonitoringController } from './monitoring/monitoring.controller.js';
import { PlayersModule } from './players/players.module.js';
import { ReportsModule } from './reports/reports.module.js';
import { Scheduler } from './runtime/scheduler.js';
import { TournamentsModule } from './tournaments/tournaments.module.js';

const PLAIN_GAMES = GAMES.filter((game) => !GAME_APIS.some(({ kind }) => kind === game));

@Module({
  imports: [
    ScheduleModule.forRoot(),
    HttpModule,
    GamesModule,
    PlayersModule,
    MazeGamesModule,
    BoardsModule,
    GalaxiesModule,
    FleetsModule,
    McpModule,
    ReportsModule.for(...GAME_APIS),
    TournamentsModule,
  ],
  controllers: [MonitoringController, ...PLAIN_GAMES.flatMap(plainGameControllers)],
  providers: [
    // Guards run in this order, so no body is read for a stranger.
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_GUARD, useClass: InputGuard },
    { provide: APP_PIPE, useClass: RequestValidationPipe },
    { provide: APP_INTERCEPTOR, useClass: ResultInterceptor },
    { provide: APP_FILTER, useClass: ProblemFilter },
  ],
})
export class AppModule {
  static with(settings: Settings, database: Database, limits: Partial<Limits> = {}): DynamicModule {
    const providers = [
      Scheduler,
      { provide: SETTINGS_TOKEN, useValue: settings },
      { provide: Database, useValue: database },
      { provide: Limits, useValue: Object.assign(new Limits(), limits) },
    ];
    return { module: AppModule, global: true, providers, exports: providers };
  }
}
