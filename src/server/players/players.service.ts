import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { hash } from 'node:crypto';
import { InvalidInput } from '../../engine/refusal.js';
import { Change } from '../database/change.js';
import { Database } from '../database/database.js';
import { lookupsBy } from '../database/lookups.js';
import { newId, newSecret } from '../runtime/ids.js';
import type { Identity } from '../runtime/request-context.js';
import type { PlayerWithToken } from './player.dto.js';
import { PlayerRow } from './player.entity.js';

/** How long a server may go on believing a token that an operator's command has replaced. */
export const TOKEN_CACHE_MS = 1000;

const hashOf = (token: string) => hash('sha256', token);

@Injectable()
export class PlayersService {
  private known = newCache();
  private readonly byToken;

  constructor(private readonly database: Database) {
    this.byToken = lookupsBy(database, PlayerRow, 'tokenHash');
  }

  async register(name: string): Promise<PlayerWithToken> {
    const player = { id: newId(), name };
    const token = newSecret('smt');
    const row = { ...player, tokenHash: hashOf(token), createdAt: Date.now() };
    await this.database.commit(new Change().insert(PlayerRow, [row]));
    return { ...player, token };
  }

  async replaceToken({ id, name }: Identity, token = newSecret('smt')): Promise<PlayerWithToken> {
    const tokenHash = hashOf(token);
    if (await this.byToken.load(tokenHash)) {
      throw new InvalidInput({ pointer: '/token', detail: 'token must be a new, random one' });
    }
    await this.database.commit(
      new Change()
        .execute((manager) => manager.update(PlayerRow, { id }, { tokenHash }))
        .announce(id),
    );
    // A look-up that began before the commit can only fill the cache that is dropped here.
    this.known = newCache();
    // The player's streams and waits may have woken too soon, and asked the old cache.
    this.database.signals.publish([id]);
    return { id, name, token };
  }

  async identify(token: string): Promise<Identity | undefined> {
    const { known } = this;
    const cached = known.get(token);
    if (cached) return cached;

    const row = await this.byToken.load(hashOf(token));
    if (!row) return undefined;
    const player = { id: row.id, name: row.name };
    if (!this.database.shared) known.set(token, player);
    return player;
  }
}

function newCache() {
  return new LRUCache<string, Identity>({
    maxSize: 10_000,
    sizeCalculation: () => 1,
    ttl: TOKEN_CACHE_MS,
    ttlResolution: 0,
  });
}
