import { Module } from '@nestjs/common';
import { BoardsModule } from '../boards/boards.module.js';
import { savedGameController } from '../saves/api/saved-game.controller.js';
import { SavesModule } from '../saves/saves.module.js';
import { MAZE_API } from './maze-api.js';
import { MazeGamesController } from './maze-games.controller.js';
import { MazeGamesService } from './maze-games.service.js';
import { MovesController } from './moves.controller.js';
import { MovesService } from './moves.service.js';

@Module({
  imports: [SavesModule, BoardsModule],
  controllers: [MovesController, MazeGamesController, savedGameController(MAZE_API)],
  providers: [MazeGamesService, MovesService],
})
export class MazeGamesModule {}
