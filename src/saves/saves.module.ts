import { Module } from '@nestjs/common';
import { Feed } from './feed/feed.js';
import { Exporter } from './files/exporter.js';
import { Importer } from './files/importer.js';
import { Forker } from './lifecycle/forker.js';
import { Founder } from './lifecycle/founder.js';
import { GameCache } from './store/game-cache.js';
import { GameList } from './api/game-list.js';
import { GameLoader } from './store/game-loader.js';
import { GameStore } from './store/game-store.js';
import { History } from './history/history.js';
import { Quotas } from './lifecycle/quotas.js';
import { Salvage } from './store/salvage.js';
import { SavedGames } from './api/saved-games.js';
import { Sweeper } from './lifecycle/sweeper.js';
import { Uptime } from './uptime.js';
import { Waiters } from './waiting/waiters.js';

const OFFERED = [
  ...[GameStore, SavedGames, GameList, History, Waiters, Quotas, Salvage, Uptime],
  ...[Founder, Forker, Importer, Exporter, Feed],
];

/** All that the two games share: seats, the journal, snapshots, and the one way to change them. */
@Module({ providers: [...OFFERED, GameCache, GameLoader, Sweeper], exports: OFFERED })
export class SavesModule {}
