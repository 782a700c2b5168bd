import { Module } from '@nestjs/common';
import { DebugStore } from './debug/debug-store.js';
import { DueGames } from './due-games.js';
import { Feed } from './feed/feed.js';
import { GameClock } from './game-clock.js';
import { History } from './history/history.js';
import { IdempotencyService } from './idempotency/idempotency.service.js';
import { GameCreator } from './lifecycle/game-creator.js';
import { GameEraser } from './lifecycle/game-eraser.js';
import { GameForker } from './lifecycle/game-forker.js';
import { Sweeper } from './lifecycle/sweeper.js';
import { PendingRequests } from './pending-requests.js';
import { Quotas } from './quotas/quotas.js';
import { StorageQuota } from './quotas/storage-quota.js';
import { Clocks } from './store/clocks.js';
import { DamagedGameService } from './store/damaged-game.service.js';
import { DueWork } from './store/due-work.js';
import { GameCache } from './store/game-cache.js';
import { GameEndListeners } from './store/game-end-listeners.js';
import { GameLoader } from './store/game-loader.js';
import { GameSaver } from './store/game-saver.js';
import { GameStore } from './store/game-store.js';
import { ListOrder } from './store/list-order.js';
import { TurnDelays } from './store/turn-delays.js';
import { Waiters } from './waiting/waiters.js';

const EXPORTED = [
  GameStore,
  GameLoader,
  GameEndListeners,
  DamagedGameService,
  History,
  Feed,
  DebugStore,
  Waiters,
  GameCreator,
  GameForker,
  GameEraser,
  Sweeper,
  Quotas,
  StorageQuota,
  IdempotencyService,
  GameClock,
  Clocks,
  PendingRequests,
  TurnDelays,
];

/** Stores games of any kind: their seats, journal, snapshots and reports. It knows no HTTP. */
@Module({
  providers: [...EXPORTED, DueGames, DueWork, GameCache, GameSaver, ListOrder],
  exports: EXPORTED,
})
export class SavesModule {}
