import { Module } from '@nestjs/common';
import { BoardsModule } from '../boards/boards.module.js';
import { gameControllers } from '../games/games.controller.js';
import { GamesModule } from '../games/games.module.js';
import { MAZE_API } from './maze-api.js';
import { MazeGamesController } from './maze-games.controller.js';
import { MazeGamesService } from './maze-games.service.js';
import { MovesController } from './moves.controller.js';
import { MovesService } from './moves.service.js';
import { PastTurns } from './past-turns.js';

@Module({
  imports: [GamesModule, BoardsModule],
  controllers: [MovesController, MazeGamesController, ...gameControllers(MAZE_API)],
  exports: [MazeGamesService, MovesService],
  providers: [MazeGamesService, MovesService, PastTurns],
})
export class MazeGamesModule {}
