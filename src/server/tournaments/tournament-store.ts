import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { EntityManager, FindOptionsWhere } from 'typeorm';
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
import type { GameHosts, HostTerms } from '../saves/store/game-hosts.js';
import type { EntryRow } from './entities/entry.entity.js';
import { MatchRow } from './entities/match.entity.js';
import { TournamentRow } from './entities/tournament.entity.js';
import { type Tournament, type Visit, visitBy } from './tournament.js';

const CACHED_ENTRIES = 20_000;

type Parts = Pick<Tournament, 'setup' | 'entries'>;

/** Reads and changes tournaments. Every change is made on condition that what was read still holds. */
@Injectable()
export class TournamentStore implements GameHosts {
  private readonly rows;
  private readonly queue: KeyedQueue;
  /** By id and version. All who ask for a version at once share one read of it. */
  private readonly parts = new LRUCache<string, Parts, TournamentRow>({
    maxSize: CACHED_ENTRIES,
    sizeCalculation: ({ entries }) => entries.length + 5,
    fetchMethod: (_key, _stale, { context: row }) => this.readParts(row),
    ignoreFetchAbort: true,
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

  async termsOf(id: string, gameId: string): Promise<HostTerms | undefined> {
    const tournament = await this.find(id);
    if (!tournament) return undefined;
    const { organiserId, setup } = tournament;
    const { turnTimeoutSeconds, bankSeconds } = setup;
    // The seats cannot tell, since a player who deletes a game gives up their seat.
    const { entry } = visitBy(tournament, organiserId);
    const plays = entry && (await this.playsIn(entry.id, gameId));
    return { organiserId: plays ? undefined : organiserId, turnTimeoutSeconds, bankSeconds };
  }

  async find(id: string): Promise<Tournament | undefined> {
    const row = isId(id) ? await this.rows.load(id) : undefined;
    if (!row) return undefined;
    return { ...row, ...(await this.parts.forceFetch(`${id} ${row.version}`, { context: row })) };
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

  private playsIn(entryId: string, gameId: string): Promise<boolean> {
    const where = [
      { gameId, entryId },
      { gameId, opponent: entryId },
    ];
    return this.database.read((manager) => manager.existsBy(MatchRow, where));
  }

  private async readParts({ id, setup }: TournamentRow): Promise<Parts> {
    const entries = await this.database.read<EntryRow[]>(
      (manager) => manager.sql`SELECT * FROM tournament_entries WHERE "tournamentId" = ${id}`,
    );
    entries.sort((a, b) => (a.id < b.id ? -1 : 1));
    return { setup: JSON.parse(setup) as TournamentSetup, entries };
  }
}

function holdsKey(tournament: Tournament, watchKey?: string, inviteCode?: string): boolean {
  if (watchKey !== undefined) return isSameSecret(watchKey, tournament.watchKey);
  const admits = (holder: { inviteCode: string | null }) =>
    inviteCode !== undefined && isSameSecret(inviteCode, holder.inviteCode);
  return admits(tournament) || tournament.entries.some(admits);
}

type Fields = Partial<Omit<TournamentRow, 'version'>> & { version?: () => string };

/** Starts a change that makes the tournament's next version. It fails unless that is as it was read. */
export function revise({ id, version, phase }: Tournament, fields: Fields = {}): Change {
  return reviseWhere({ id, version, phase }, fields);
}

/** Like `revise`, but it fails only if the phase has changed. The caller checks all else that it read. */
export function reviseInPhase({ id, phase }: Tournament, fields: Fields): Change {
  return reviseWhere({ id, phase }, fields);
}

/** Locks the tournament's row until the commit, and fails if its phase has changed. */
export function lockInPhase(manager: EntityManager, { id, phase }: Tournament): Promise<void> {
  return update(manager, { id, phase }, { phase });
}

function reviseWhere(where: FindOptionsWhere<TournamentRow> & { id: string }, fields: Fields) {
  const next = { ...fields, version: () => 'version + 1' };
  return new Change().execute((manager) => update(manager, where, next)).announce(where.id);
}

async function update(
  manager: EntityManager,
  where: FindOptionsWhere<TournamentRow>,
  fields: Fields,
) {
  const { affected } = await manager.update(TournamentRow, where, fields);
  if (!affected) throw new WriteConflict('the tournament has changed');
}
