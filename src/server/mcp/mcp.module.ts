import { Module } from '@nestjs/common';
import { GalaxiesModule } from '../galaxies/galaxies.module.js';
import { MazeGamesModule } from '../maze-games/maze-games.module.js';
import { SavesModule } from '../saves/saves.module.js';
import { McpController } from './mcp.controller.js';
import { ToolsService } from './tools.service.js';

/** Lets a language model play both games, over the Model Context Protocol. */
@Module({
  imports: [SavesModule, MazeGamesModule, GalaxiesModule],
  controllers: [McpController],
  providers: [ToolsService],
})
export class McpModule {}
