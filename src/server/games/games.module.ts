import { Module } from '@nestjs/common';
import { SavesModule } from '../saves/saves.module.js';
import { DebugService } from './debug/debug.service.js';
import { PastTurnsWriter } from './debug/past-turns-writer.js';
import { Exporter } from './files/exporter.js';
import { Importer } from './files/importer.js';
import { GameList } from './game-list.js';
import { GamesService } from './games.service.js';

const SERVICES = [GamesService, GameList, Importer, Exporter, DebugService];

/** The services that all games share. */
@Module({
  imports: [SavesModule],
  providers: [...SERVICES, PastTurnsWriter],
  exports: [...SERVICES, SavesModule],
})
export class GamesModule {}
