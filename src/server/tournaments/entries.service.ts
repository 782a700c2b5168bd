import { Inject, Injectable } from '@nestjs/common';
import { countGames } from '../../contest/schedule.js';
import { InvalidInput, quote } from '../../engine/refusal.js';
import { type Settings, SETTINGS_TOKEN } from '../config/settings.js';
import type { Change } from '../database/change.js';
import { Database } from '../database/database.js';
import { WriteConflict } from '../database/errors.js';
import { Problem } from '../errors/problem.js';
import { isSameSecret, newId } from '../runtime/ids.js';
import type { RequestContext } from '../runtime/request-context.js';
import { Result } from '../runtime/result.js';
import { IdempotencyService } from '../saves/idempotency/idempotency.service.js';
import { StorageQuota } from '../saves/quotas/storage-quota.js';
import type { Entry, EntryRequest } from './dto/tournament.dto.js';
import { EntryRow } from './entities/entry.entity.js';
import { checkSize, newEntry } from './entries.js';
import { Pacing } from './play/pacing.js';
import { findClash } from './roster.js';
import {
  type Entrant,
  hasEnded,
  hasRoster,
  type Tournament,
  tournamentOver,
} from './tournament.js';
import { revise, reviseInPhase, TournamentStore } from './tournament-store.js';
import { DUE_NOW, TournamentUpkeep } from './tournament-upkeep.js';
import { viewEntry, viewEntryById } from './view-tournament.js';

const HAS_NO_OTHER_ENTRY = `NOT EXISTS (SELECT 1 FROM tournament_entries other
  WHERE other."playerId" = :playerId AND other."tournamentId" = :tournamentId AND other.id <> :id)`;

/** Lets players enter a tournament, or claim an entry that an organiser has made. */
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
        async (entryId) => new Result(viewEntryById(await this.store.visit(id, context), entryId)),
      );
    // New entries are added one at a time, to check their names and number. Claims share commits.
    const tournament = await this.store.find(id);
    const isClaim = tournament && hasRoster(tournament);
    return isClaim ? this.pacing.runFirst(enter) : this.store.contend(id, context, enter);
  }

  private async addOrClaim(id: string, context: RequestContext, request: EntryRequest) {
    const { me } = context;
    const visit = await this.store.visit(id, context, request.inviteCode);
    const { tournament, entry: own, invited } = visit;
    if (own && own !== invited) {
      throw new Problem('already-entered', `you have entered already, as ${quote(own.name)}`);
    }
    const entry = invited ?? newEntry(tournament, { id: newId(), name: request.name ?? me.name });
    const entered = { ...entry, playerId: me.id, inviteCode: null };
    const change = invited
      ? claim(tournament, invited, me.id)
      : this.addEntry(tournament, entered as EntryRow, request.inviteCode);
    this.idempotency.attach(context, entry.id, change);
    await this.database.commit(this.storage.charge(change, tournament.organiserId, id));
    if (invited?.playerId) await this.upkeep.run(id);
    return new Result(viewEntry({ ...visit, entry: entered }, entered));
  }

  private addEntry(tournament: Tournament, entry: EntryRow, inviteCode: string): Change {
    const { setup, entries } = tournament;
    // Only an organiser gets this far with a wrong code.
    if (!isSameSecret(inviteCode, tournament.inviteCode)) {
      const detail = 'inviteCode is not a code of this tournament, or has been used';
      throw new InvalidInput({ pointer: '/inviteCode', detail });
    }
    if (tournament.phase !== 'open') {
      throw new Problem('entries-closed', 'this tournament has started, and takes no more entries');
    }
    if (findClash(setup, entry, entries)) {
      throw new Problem('name-taken', `the name ${quote(entry.name)} is taken; choose another`);
    }
    checkSize(setup, entries.length + 1, this.settings);
    const gamesTotal = countGames(setup, entries.length + 1);
    return revise(tournament, { gamesTotal }).insert(EntryRow, [entry]);
  }
}

function claim(tournament: Tournament, entry: Entrant, playerId: string): Change {
  const isTakeover = entry.playerId !== null;
  if (hasEnded(tournament) && !isTakeover) {
    throw tournamentOver('this tournament has finished; only its organiser can give you more time');
  }
  const fields = { playerId, inviteCode: null, needsReseating: Number(isTakeover), askingUntil: 0 };
  return reviseInPhase(tournament, isTakeover ? DUE_NOW : {}).execute(async (manager) => {
    const { affected } = await manager
      .createQueryBuilder()
      .update(EntryRow, fields)
      .where({ id: entry.id, inviteCode: entry.inviteCode })
      .andWhere(HAS_NO_OTHER_ENTRY, { playerId, tournamentId: tournament.id, id: entry.id })
      .execute();
    if (!affected) throw new WriteConflict('the code has been used, or the player has entered');
  });
}
