import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { EntityManager } from 'typeorm';
import type { TournamentSetup } from '../../contest/setup.dto.js';
import { Limits } from '../config/limits.js';
import { Change } from '../database/change.js';
import { Database } from '../database/database.js';
import { WriteConflict } from '../database/errors.js';
import { lookupsBy } from '../database/lookups.js';
import { Problem } from '../errors/problem.js';
import { isId, isSameSecret } from '../runtime/ids.js';
import { KeyedQueue } from '../runtime/keyed-queue.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { GameHosts } from '../saves/store/game-hosts.js';
import { EntryRow } from './entities/entry.entity.js';
import { TournamentRow } from './entities/tournament.entity.js';
import { type Tournament, type Visit, visitBy } from './tournament.js';

const CACHED_ENTRIES = 20_000;

type Parts = Pick<Tournament, 'version' | 'setup' | 'entries'>;

/** Reads and changes tournaments. Every change is made on condition of the version that was read. */
@Injectable()
export class TournamentStore implements GameHosts {
  private readonly rows;
  private readonly queue: KeyedQueue;
  private readonly parts = new LRUCache<string, Parts>({
    maxSize: CACHED_ENTRIES,
    sizeCalculation: ({ entries }) => entries.length + 5,
  });

  constructor(
    private readonly database: Database,

    limits: Limits,
  ) {
    this.rows = lookupsBy(database, TournamentRow, 'id');
    this.queue = new KeyedQueue('this tournament', { maxWaiting: limits.waitingRequests });
  }

  async hasEnded(id: string): Promise<boolean> {
    return (await this.find(id))?.phase === 'finished';
  }

  async find(id: string): Promise<Tournament | undefined> {
    const row = isId(id) ? await this.rows.load(id) : undefined;
    if (!row) return undefined;
    const cached = this.parts.get(id);
    if (cached?.version === row.version) return { ...row, ...cached };

    const entries = await this.database.read((manager) =>
      manager.findBy(EntryRow, { tournamentId: id }),
    );
    entries.sort((a, b) => (a.id < b.id ? -1 : 1));
    const setup = JSON.parse(row.setup) as TournamentSetup;
    this.parts.set(id, { version: row.version, setup, entries });
    return { ...row, setup, entries };
  }

  /** Somebody else's tournament looks just like one that does not exist. */
  async visit(id: string, context: RequestContext, inviteCode?: string): Promise<Visit> {
    const { player, watchKey } = context;
    const tournament = await this.find(id);
    if (tournament && tournament.phase !== 'deleted') {
      const visit = visitBy(tournament, player?.id);
      if (visit.isOrganiser || visit.entry || holdsKey(tournament, watchKey, inviteCode))
        return visit;
    }
    throw new Problem('tournament-not-found', 'no tournament that you may see has this id', {
      failedToAuthenticate: (watchKey ?? inviteCode) !== undefined,
    });
  }

  /** Runs `attempt`, which reads the tournament and commits a change, again after each conflict. */
  contend<R>(id: string, context: RequestContext, attempt: () => Promise<R>): Promise<R> {
    return this.queue.run(id, context, () => this.database.contend(id, attempt));
  }

  /** Like `contend`, for what only the organiser may do. */
  asOrganiser<R>(
    id: string,
    context: RequestContext,
    attempt: (tournament: Tournament) => Promise<R>,
  ): Promise<R> {
    return this.contend(id, context, async () => {
      const { tournament, isOrganiser } = await this.visit(id, context);
      if (isOrganiser) return attempt(tournament);
      throw new Problem('organiser-only', "only the tournament's organiser may do this");
    });
  }
}

function holdsKey(tournament: Tournament, watchKey?: string, inviteCode?: string): boolean {
  if (watchKey !== undefined) return isSameSecret(watchKey, tournament.watchKey);
  const admits = (holder: { inviteCode: string | null }) =>
    inviteCode !== undefined && isSameSecret(inviteCode, holder.inviteCode);
  return admits(tournament) || tournament.entries.some(admits);
}

/** Starts a change that makes the tournament's next version. */
export function revise(tournament: Tournament, fields: Partial<TournamentRow> = {}): Change {
  const next = { ...fields, version: tournament.version + 1 };
  return new Change()
    .execute((manager) => lockUnchanged(manager, tournament, next))
    .announce(tournament.id);
}

/** Locks the tournament's row until the commit, and fails if it is not as it was read. */
export async function lockUnchanged(
  manager: EntityManager,
  { id, version, phase }: Tournament,
  fields: Partial<TournamentRow> = { version },
): Promise<void> {
  const { affected } = await manager.update(TournamentRow, { id, version, phase }, fields);
  if (!affected) throw new WriteConflict('the tournament has changed');
}
