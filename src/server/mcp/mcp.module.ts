import { Module } from '@nestjs/common';
import { GalaxiesModule } from '../galaxies/galaxies.module.js';
import { GamesModule } from '../games/games.module.js';
import { MazeGamesModule } from '../maze-games/maze-games.module.js';
import { GalaxyTools } from './galaxy-tools.js';
import { MazeTools } from './maze-tools.js';
import { McpController } from './mcp.controller.js';
import { ToolsService } from './tools.service.js';

/** Lets a language model play both games, over the Model Context Protocol. */
@Module({
  imports: [GamesModule, MazeGamesModule, GalaxiesModule],
  controllers: [McpController],
  providers: [ToolsService, MazeTools, GalaxyTools],
})
export class McpModule {}
