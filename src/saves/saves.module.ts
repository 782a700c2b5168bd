import { Module } from '@nestjs/common';
import { Feed } from './feed/feed.js';
import { Exporter } from './files/exporter.js';
import { Importer } from './files/importer.js';
import { Forker } from './forker.js';
import { Founder } from './founder.js';
import { GameCache } from './game-cache.js';
import { GameList } from './game-list.js';
import { GameLoader } from './game-loader.js';
import { GameStore } from './game-store.js';
import { History } from './history/history.js';
import { Quotas } from './quotas.js';
import { Salvage } from './salvage.js';
import { SavedGames } from './saved-games.js';
import { Sweeper } from './sweeper.js';
import { Uptime } from './uptime.js';
import { Waiters } from './waiters.js';

const OFFERED = [
  ...[GameStore, SavedGames, GameList, History, Waiters, Quotas, Salvage, Uptime],
  ...[Founder, Forker, Importer, Exporter, Feed],
];

/** All that the two games share: seats, the journal, snapshots, and the one way to change them. */
@Module({ providers: [...OFFERED, GameCache, GameLoader, Sweeper], exports: OFFERED })
export class SavesModule {}
