import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { type EntityManager, type FindOptionsWhere, In } from 'typeorm';
import type { TournamentSetup } from '../../contest/setup.dto.js';
import { Limits } from '../config/limits.js';
import { Change } from '../database/change.js';
import { Database } from '../database/database.js';
import { WriteConflict } from '../database/errors.js';
import { lookupsBy } from '../database/lookups.js';
import { Problem } from '../errors/problem.js';
import { isId } from '../runtime/ids.js';
import { KeyedQueue } from '../runtime/keyed-queue.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { GameHosts, HostTerms } from '../saves/store/game-hosts.js';
import { isAdmitted, oversees, seesSeeds, type Visit, visitBy } from './access.js';
import { MATCH_STATUSES, MatchRow } from './entities/match.entity.js';
import { TournamentRow } from './entities/tournament.entity.js';
import type { Tournament } from './tournament.js';

const CACHED_ENTRIES = 20_000;

type Parts = Pick<Tournament, 'setup' | 'entries' | 'organisers'>;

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

  async showsSeeds(id: string, playerId?: string): Promise<boolean> {
    const tournament = await this.find(id);
    return tournament !== undefined && seesSeeds(visitBy(tournament, playerId));
  }

  async termsOf(id: string, gameId: string, playerId: string): Promise<HostTerms | undefined> {
    const tournament = await this.find(id);
    if (!tournament) return undefined;
    const { turnTimeoutSeconds, bankSeconds } = tournament.setup;
    const visit = visitBy(tournament, playerId);
    // The seats cannot tell who plays, since a player who deletes a game gives up their seat.
    const match = visit.isOrganiser && (await this.findMatch(id, gameId));
    return { oversees: !!match && oversees(visit, match), turnTimeoutSeconds, bankSeconds };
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
      const visit = visitBy(tournament, player?.id, inviteCode);
      if (isAdmitted(visit, watchKey, inviteCode)) return visit;
    }
    throw tournamentNotFound((watchKey ?? inviteCode) !== undefined);
  }

  /** Runs `attempt`, which reads the tournament and commits a change, again after each conflict. */
  contend<R>(id: string, context: RequestContext, attempt: () => Promise<R>): Promise<R> {
    return this.queue.run(id, context, () => this.database.contend(id, attempt));
  }

  findMatch(tournamentId: string, gameId: string): Promise<MatchRow | null> {
    // The statuses are named so that the index on them is used.
    const where = { tournamentId, status: In(MATCH_STATUSES), gameId };
    return this.database.read((manager) => manager.findOneBy(MatchRow, where));
  }

  private async readParts({ id, setup }: TournamentRow): Promise<Parts> {
    const entries = await this.database.read<Parts['entries']>(
      (manager) => manager.sql`
        SELECT * FROM tournament_entries WHERE "tournamentId" = ${id} ORDER BY position, id`,
    );
    const organisers = await this.database.read<Parts['organisers']>(
      (manager) => manager.sql`
        SELECT organiser.*, name FROM tournament_organisers organiser
        LEFT JOIN players ON players.id = "playerId"
        WHERE "tournamentId" = ${id} ORDER BY organiser.id`,
    );
    return { setup: JSON.parse(setup) as TournamentSetup, entries, organisers };
  }
}

export const tournamentNotFound = (failedToAuthenticate: boolean): Problem =>
  new Problem('tournament-not-found', 'no tournament that you may see has this id', {
    failedToAuthenticate,
  });

export type Fields = Partial<Omit<TournamentRow, 'version'>> & { version?: () => string };

/** Starts a change that makes the tournament's next version. It fails unless that is as it was read. */
export function revise({ id, version, phase }: Tournament, fields: Fields = {}): Change {
  return reviseWhere({ id, version, phase }, fields);
}

/** Like `revise`, but it fails only if the phase has changed. The caller checks all else that it read. */
export function reviseInPhase({ id, phase }: Tournament, fields: Fields): Change {
  return reviseWhere({ id, phase }, fields);
}

/** Locks the tournament's row until the commit, and fails if its phase or its anonymity has changed. */
export function lockInPhase(manager: EntityManager, tournament: Tournament): Promise<void> {
  const { id, phase, standings } = tournament;
  return update(manager, { id, phase, standings }, { phase });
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
