import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { MIB } from '../../../engine/bytes.js';
import type { GameDefinition, GameTypes } from '../../../engine/definition.js';
import { type Settings, SETTINGS_TOKEN } from '../../config/settings.js';
import { metrics } from '../../runtime/metrics.js';
import { type Game, type GameRef, positionOf } from '../game.js';

/** Loaded games, bounded by their estimated size. A job keeps its game even if it is evicted. */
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

  /** A cached game of any kind. It does not count as a use, and may be out of date. */
  peek(id: string): Game<GameTypes> | undefined {
    return this.games.peek(id);
  }

  keep<T extends GameTypes>(kind: GameDefinition<T>, { record, head, state }: Game<T>): Game<T> {
    const game = { record, head, state };
    this.games.set(record.id, game, { size: kind.estimateBytes(positionOf(game)) });
    this.updateMetrics();
    return game;
  }

  drop(id: string): void {
    this.games.delete(id);
    this.updateMetrics();
  }

  private updateMetrics(): void {
    metrics.cacheGames.set(this.games.size);
    metrics.cacheBytes.set(this.games.calculatedSize);
  }
}
