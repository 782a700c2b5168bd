import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { SETTINGS_TOKEN, type Settings } from '../../config/settings.js';
import { MIB } from '../../http/read-body.js';
import { metrics } from '../../runtime/metrics.js';
import type { GameKind, GameRef } from '../game-kind.js';
import type { Game, GameTypes } from '../game.js';

/** Loaded games, bounded by their estimated size. A busy game is held by its job, not by this. */
@Injectable()
export class GameCache {
  private readonly games: LRUCache<string, Game<GameTypes>>;

  constructor(@Inject(SETTINGS_TOKEN) { cacheMb }: Settings) {
    this.games = new LRUCache({ maxSize: cacheMb * MIB });
  }

  get<T extends GameTypes>({ kind, id }: GameRef<T>): Game<T> | undefined {
    const game = this.games.get(id);
    const isHit = game?.record.kind === kind.name;
    metrics.cacheLookups.inc({ result: isHit ? 'hit' : 'miss' });
    return isHit ? (game as Game<T>) : undefined;
  }

  keep<T extends GameTypes>(kind: GameKind<T>, { record, head, state }: Game<T>): Game<T> {
    const game = { record, head, state };
    this.games.set(record.id, game, { size: kind.weigh(game) });
    this.measure();
    return game;
  }

  drop(id: string): void {
    this.games.delete(id);
    this.measure();
  }

  private measure(): void {
    metrics.cacheGames.set(this.games.size);
    metrics.cacheBytes.set(this.games.calculatedSize);
  }
}
