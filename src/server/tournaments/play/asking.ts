import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { type EntityManager, MoreThanOrEqual } from 'typeorm';
import { groupBy } from '../../../engine/group-by.js';
import { Limits } from '../../config/limits.js';
import { Change } from '../../database/change.js';
import { Database } from '../../database/database.js';
import { GameClock } from '../../saves/game-clock.js';
import { AskingRow } from '../entities/asking.entity.js';
import { EntryRow } from '../entities/entry.entity.js';
import type { Tournament } from '../tournament.js';
import type { GamesWanted } from './progress.js';

/** Knows who is asking for turns in a round robin, on any server, and who was asking when. */
@Injectable()
export class Asking {
  /** The `limit` last saved for each entrant. Until it expires, the same one is not saved again. */
  private readonly stored: LRUCache<string, number>;

  constructor(
    private readonly database: Database,
    private readonly clock: GameClock,
    private readonly limits: Limits,
  ) {
    this.stored = new LRUCache({ max: 10_000, ttl: Math.ceil(limits.askingMs / 20) });
  }

  /** Records that an entrant wants games, so that for a while its rivals can begin them. */
  async note({ setup, phase }: Tournament, entryId: string, gamesAtOnce: number): Promise<void> {
    const key = `${entryId} ${phase}`;
    if (setup.format !== 'round-robin' || this.stored.get(key) === gamesAtOnce) return;
    this.stored.set(key, gamesAtOnce);
    const lastCall = Math.round(this.timeOfDay);
    const until = lastCall + this.limits.askingMs + this.stored.ttl;
    const save = async (manager: EntityManager) => {
      const fields = { askingUntil: until, gamesAtOnce };
      const { affected } = await manager.update(EntryRow, { id: entryId }, fields);
      if (!affected || gamesAtOnce === 0 || phase !== 'running') return;
      const present = { entryId, until: MoreThanOrEqual(lastCall) };
      if ((await manager.update(AskingRow, present, { lastCall, until })).affected) return;
      await manager.insert(AskingRow, { entryId, since: lastCall, lastCall, until });
    };
    await this.database.commit(new Change().execute(save));
  }

  async readPresent({ id, setup }: Tournament): Promise<GamesWanted> {
    if (setup.format !== 'round-robin') return new Map();
    const rows = await this.database.read<EntryRow[]>(
      (manager) => manager.sql`
        SELECT id, "gamesAtOnce" FROM tournament_entries
        WHERE "tournamentId" = ${id} AND "askingUntil" > ${this.timeOfDay}`,
    );
    return new Map(rows.map((row) => [row.id, row.gamesAtOnce]));
  }

  /** The periods of each entry, oldest first. */
  async readPeriods({ id, setup }: Tournament): Promise<Map<string, AskingRow[]>> {
    if (setup.format !== 'round-robin') return new Map();
    const rows = await this.database.read<AskingRow[]>(
      (manager) => manager.sql`
        SELECT asking.* FROM tournament_asking asking JOIN tournament_entries ON id = "entryId"
        WHERE "tournamentId" = ${id} ORDER BY since`,
    );
    return groupBy(rows, ({ entryId }) => entryId);
  }

  /** Asking is kept in the time of day, so that it expires during an outage, which the game clock skips. */
  private get timeOfDay(): number {
    return this.clock.now() + this.clock.downtime;
  }
}
