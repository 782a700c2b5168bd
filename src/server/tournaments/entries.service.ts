import { Inject, Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { reservedNames } from '../../contest/resolve-setup.js';
import { countGames } from '../../contest/schedule.js';
import { nameKey } from '../../contest/tournament.js';
import { InvalidInput, quote } from '../../engine/refusal.js';
import { type Settings, SETTINGS_TOKEN } from '../config/settings.js';
import type { Change } from '../database/change.js';
import { Database } from '../database/database.js';
import { WriteConflict } from '../database/errors.js';
import { Problem } from '../errors/problem.js';
import { isSameSecret } from '../runtime/ids.js';
import type { RequestContext } from '../runtime/request-context.js';
import { Result } from '../runtime/result.js';
import { IdempotencyService } from '../saves/idempotency/idempotency.service.js';
import { StorageQuota } from '../saves/quotas/storage-quota.js';
import type { Entry, EntryRequest } from './dto/tournament.dto.js';
import { EntryRow } from './entities/entry.entity.js';
import { MatchRow } from './entities/match.entity.js';
import { TournamentRow } from './entities/tournament.entity.js';
import { checkSize, invitedEntry, newEntry, newInviteCode } from './entries.js';
import { Pacing } from './play/pacing.js';
import { finishIfComplete } from './play/result-recorder.js';
import {
  type Entrant,
  entryOf,
  hasEnded,
  hasRoster,
  type Tournament,
  tournamentOver,
} from './tournament.js';
import { revise, reviseInPhase, TournamentStore } from './tournament-store.js';
import { AT_ONCE, TournamentUpkeep } from './tournament-upkeep.js';
import { viewEntry } from './view-tournament.js';

const HAS_NO_OTHER_ENTRY = `NOT EXISTS (SELECT 1 FROM tournament_entries other
  WHERE other."playerId" = :playerId AND other."tournamentId" = :tournamentId AND other.id <> :id)`;

/** Lets players enter a tournament, and its organiser remove entries or hand them to others. */
@Injectable()
export class EntriesService {
  constructor(
    private readonly database: Database,
    private readonly store: TournamentStore,
    private readonly upkeep: TournamentUpkeep,
    private readonly pacing: Pacing,
    private readonly idempotency: IdempotencyService,
    private readonly storage: StorageQuota,
    @Inject(SETTINGS_TOKEN) private readonly settings: Settings,
  ) {}

  async enter(id: string, context: RequestContext, request: EntryRequest): Promise<Result<Entry>> {
    const enter = () =>
      this.idempotency.createOnce(
        context,
        () => this.addOrClaim(id, context, request),
        (entryId) => this.readEntry(id, entryId, context),
      );
    // New entries are added one at a time, to check their names and number. Claims share commits.
    const tournament = await this.store.find(id);
    const isClaim = tournament && hasRoster(tournament);
    return isClaim ? this.pacing.runFirst(enter) : this.store.contend(id, context, enter);
  }

  /** The entry's player keeps it until somebody brings the new code. */
  invite(id: string, entryId: string, context: RequestContext): Promise<Result<Entry>> {
    return this.store.asOrganiser(id, context, async (tournament) => {
      const entry = existing(tournament, entryId);
      if (await this.idempotency.find(context)) {
        return new Result(viewEntry(entry, true), { isReplay: true });
      }
      const inviteCode = newInviteCode();
      const change = revise(tournament).execute((manager) =>
        manager.update(EntryRow, { id: entryId }, { inviteCode }),
      );
      await this.commitEntry(context, entryId, change, tournament);
      return new Result(viewEntry({ ...entry, inviteCode }, true));
    });
  }

  async remove(id: string, entryId: string, context: RequestContext): Promise<void> {
    await this.store.asOrganiser(id, context, (tournament) => {
      existing(tournament, entryId);
      const gamesTotal = countGames(tournament.setup, tournament.entries.length - 1);
      const change = revise(tournament, { gamesTotal, ...AT_ONCE });
      return this.database.commit(change.execute((manager) => removeRows(manager, id, entryId)));
    });
    await this.upkeep.run(id);
  }

  private async addOrClaim(id: string, context: RequestContext, request: EntryRequest) {
    const { me } = context;
    const { tournament, entry: own } = await this.store.visit(id, context, request.inviteCode);
    const invited = invitedEntry(tournament, request.inviteCode);
    if (own && own !== invited) {
      throw new Problem('already-entered', `you have entered already, as ${quote(own.name)}`);
    }
    const entry = invited ?? newEntry(id, request.name ?? me.name, me.id);
    const change = invited
      ? claim(tournament, invited, me.id)
      : this.addEntry(tournament, entry as EntryRow, request.inviteCode);
    await this.commitEntry(context, entry.id, change, tournament);
    if (invited?.playerId) await this.upkeep.run(id);
    return new Result(viewEntry({ ...entry, playerId: me.id }));
  }

  private addEntry(tournament: Tournament, entry: EntryRow, inviteCode: string): Change {
    const { setup, entries } = tournament;
    // Only the organiser gets this far with a wrong code.
    if (!isSameSecret(inviteCode, tournament.inviteCode)) {
      const detail = 'inviteCode is not a code of this tournament, or has been used';
      throw new InvalidInput({ pointer: '/inviteCode', detail });
    }
    if (tournament.phase !== 'open') {
      throw new Problem('entries-closed', 'this tournament has started, and takes no more entries');
    }
    const taken = [...entries.map(({ name }) => name), ...reservedNames(setup)];
    if (taken.some((name) => nameKey(name) === nameKey(entry.name))) {
      throw new Problem('name-taken', `the name ${quote(entry.name)} is taken; choose another`);
    }
    checkSize(setup, entries.length + 1, this.settings);
    const gamesTotal = countGames(setup, entries.length + 1);
    return revise(tournament, { gamesTotal }).insert(EntryRow, [entry]);
  }

  private async readEntry(id: string, entryId: string, context: RequestContext) {
    const { tournament } = await this.store.visit(id, context);
    return new Result(viewEntry(existing(tournament, entryId)));
  }

  private commitEntry(context: RequestContext, entryId: string, change: Change, owner: Tournament) {
    this.idempotency.attach(context, entryId, change);
    return this.database.commit(this.storage.charge(change, owner.organiserId, owner.id));
  }
}

function existing(tournament: Tournament, entryId: string): Entrant {
  const entry = entryOf(tournament, entryId);
  if (entry) return entry;
  throw new Problem('entry-not-found', 'the tournament has no entry with this id');
}

function claim(tournament: Tournament, entry: Entrant, playerId: string): Change {
  const isTakeover = entry.playerId !== null;
  if (hasEnded(tournament) && !isTakeover) throw tournamentOver();
  const fields = { playerId, inviteCode: null, needsReseating: Number(isTakeover), askingUntil: 0 };
  return reviseInPhase(tournament, isTakeover ? AT_ONCE : {}).execute(async (manager) => {
    const { affected } = await manager
      .createQueryBuilder()
      .update(EntryRow, fields)
      .where({ id: entry.id, inviteCode: entry.inviteCode })
      .andWhere(HAS_NO_OTHER_ENTRY, { playerId, tournamentId: tournament.id, id: entry.id })
      .execute();
    if (!affected) throw new WriteConflict('the code has been used, or the player has entered');
  });
}

async function removeRows(manager: EntityManager, id: string, entryId: string): Promise<void> {
  await manager.delete(EntryRow, { id: entryId });
  await manager.update(MatchRow, [{ entryId }, { opponent: entryId }], { status: 'removed' });
  const gamesFinished = await manager.countBy(MatchRow, { tournamentId: id, status: 'finished' });
  await manager.update(TournamentRow, { id }, { gamesFinished });
  await finishIfComplete(manager, id);
}
