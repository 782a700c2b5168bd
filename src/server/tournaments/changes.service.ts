import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import type { Work } from '../database/backend.js';
import { Change } from '../database/change.js';
import { Cursors } from '../database/cursors.js';
import { Database } from '../database/database.js';
import type { PageQuery } from '../database/page.dto.js';
import type { RequestContext } from '../runtime/request-context.js';
import { Result } from '../runtime/result.js';
import { IdempotencyService } from '../saves/idempotency/idempotency.service.js';
import { StorageQuota } from '../saves/quotas/storage-quota.js';
import type { Awaitable } from '../saves/store/game-store.js';
import { requireRole, type Role, type Visit } from './access.js';
import type { ACTIONS, TournamentChangePage } from './dto/organiser.dto.js';
import { ChangeRow } from './entities/change.entity.js';
import type { Entrant, Tournament } from './tournament.js';
import { type Fields, revise, TournamentStore } from './tournament-store.js';
import { DUE_NOW, TournamentUpkeep } from './tournament-upkeep.js';

/** What an organiser does to a tournament. */
export interface Amendment<Outcome = undefined> {
  action: (typeof ACTIONS)[number];
  /** A sentence for the list of changes. */
  summary: string;
  entry?: Entrant;
  /** The tournament's own new values. */
  fields?: Fields;
  /** Writes the rest, in the same commit. */
  write?: Work<unknown>;
  /** What the response needs. A repeat with the same idempotency key gets it too. */
  outcome?: Outcome;
}

/** It gives `undefined` if there is nothing to change. */
type Decide<Outcome> = (tournament: Tournament) => Awaitable<Amendment<Outcome> | undefined>;

const cursors = new Cursors('tournament-changes', (key) => /^\d{1,9}$/.test(key));

/** Makes organisers' changes, each in one commit with its record, and lists them. */
@Injectable()
export class ChangesService {
  constructor(
    private readonly database: Database,
    private readonly store: TournamentStore,
    private readonly upkeep: TournamentUpkeep,
    private readonly idempotency: IdempotencyService,
    private readonly storage: StorageQuota,
  ) {}

  /** Makes the change once, and returns when all that follows from it is done. */
  async make<Outcome>(
    id: string,
    context: RequestContext,
    decide: Decide<Outcome>,
    role: Role = 'organiser',
  ): Promise<Result<{ visit: Visit; outcome?: Outcome }>> {
    const { outcome, isReplay } = await this.store.contend(id, context, async () => {
      const visit = await this.store.visit(id, context);
      requireRole(visit, role);
      const earlier = await this.idempotency.find(context);
      if (earlier) return { outcome: earlier.outcome as Outcome, isReplay: true };
      const amendment = await decide(visit.tournament);
      await this.commit(visit.tournament, context, amendment);
      return { outcome: amendment?.outcome, isReplay: false };
    });
    await this.upkeep.run(id);
    return new Result({ visit: await this.store.visit(id, context), outcome }, { isReplay });
  }

  /** It fails with a `WriteConflict` unless the tournament is as it was read. */
  commit(tournament: Tournament, context: RequestContext, amendment?: Amendment<unknown>) {
    const change = amendment ? changeOf(tournament, context, amendment) : new Change();
    this.idempotency.attach(context, amendment?.outcome, change);
    return this.database.commit(this.storage.charge(change, tournament.organiserId, tournament.id));
  }

  async list(id: string, context: RequestContext, query: PageQuery): Promise<TournamentChangePage> {
    requireRole(await this.store.visit(id, context), 'organiser');
    const before = cursors.read(query.cursor);
    const rows = await this.database.read((manager) =>
      manager.find(ChangeRow, {
        where: { tournamentId: id, ...(before && { version: LessThan(Number(before)) }) },
        order: { version: 'DESC' },
        take: query.limit + 1,
      }),
    );
    const page = cursors.page(rows, query.limit, ({ version }) => version);
    const items = page.items.map(({ tournamentId, version, at, entryId, entryName, ...row }) => ({
      at: new Date(at).toISOString(),
      ...row,
      entryId: entryId ?? undefined,
      entryName: entryName ?? undefined,
    }));
    return { ...page, items };
  }
}

function changeOf(tournament: Tournament, { me }: RequestContext, amendment: Amendment<unknown>) {
  const { action, summary, entry, fields, write } = amendment;
  const record: ChangeRow = {
    tournamentId: tournament.id,
    version: tournament.version + 1,
    at: Date.now(),
    playerId: me.id,
    playerName: me.name,
    action,
    summary,
    entryId: entry?.id ?? null,
    entryName: entry?.name ?? null,
  };
  const change = revise(tournament, { ...fields, ...DUE_NOW }).insert(ChangeRow, [record]);
  return write ? change.execute(write) : change;
}
