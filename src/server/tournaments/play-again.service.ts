import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { AttemptResult } from '../../contest/standings/standings.dto.js';
import { OUTCOMES } from '../../contest/tournament.js';
import { isForfeit } from '../../engine/early-end.js';
import { plural } from '../../engine/plural.js';
import { faultAt, InvalidInput } from '../../engine/refusal.js';
import { Database } from '../database/database.js';
import { Problem } from '../errors/problem.js';
import type { RequestContext } from '../runtime/request-context.js';
import { Result } from '../runtime/result.js';
import { IdempotencyService } from '../saves/idempotency/idempotency.service.js';
import { StorageQuota } from '../saves/quotas/storage-quota.js';
import { ChangesService } from './changes.service.js';
import { isOverFor } from './deadlines.js';
import type { ResetRequest, ResetResult } from './dto/roster.dto.js';
import type { Entry } from './dto/tournament.dto.js';
import { EntryRow } from './entities/entry.entity.js';
import { MatchRow } from './entities/match.entity.js';
import { StandingsService } from './standings.service.js';
import { existingEntry, notEntered, tournamentOver } from './tournament.js';
import { revise, TournamentStore } from './tournament-store.js';
import { viewEntryById } from './view-tournament.js';
import { countFinished, voidMatches } from './voiding.js';

/** Lets an entry play again: the games that an organiser voids, or a whole new attempt. */
@Injectable()
export class PlayAgainService {
  constructor(
    private readonly database: Database,
    private readonly store: TournamentStore,
    private readonly changes: ChangesService,
    private readonly standings: StandingsService,
    private readonly idempotency: IdempotencyService,
    private readonly storage: StorageQuota,
  ) {}

  async reset(
    id: string,
    entryId: string,
    context: RequestContext,
    { games }: ResetRequest,
  ): Promise<Result<ResetResult>> {
    const result = await this.changes.make<string[]>(id, context, async (tournament) => {
      const entry = existingEntry(tournament, entryId);
      const status = In(['playing', 'finished']);
      const where = [
        { entryId, status },
        { opponent: entryId, status },
      ];
      const begun = await this.database.read((manager) => manager.findBy(MatchRow, where));
      const matches = chooseMatches(begun, entryId, games);
      if (matches.length === 0) return undefined;
      const kind = games === 'forfeited' ? 'forfeited game' : 'game';
      return {
        action: 'reset-entry',
        summary: `Reset ${plural(matches.length, kind)}.`,
        entry,
        outcome: matches.map(({ gameId }) => gameId),
        write: (manager) => voidMatches(manager, id, matches),
      };
    });
    return result.with({ voided: result.data.outcome ?? [] });
  }

  beginAttempt(id: string, context: RequestContext): Promise<Result<Entry>> {
    const read = async (entryId: string) =>
      new Result(viewEntryById(await this.store.visit(id, context), entryId));
    const begin = async () => read(await this.commitAttempt(id, context));
    return this.store.contend(id, context, () => this.idempotency.createOnce(context, begin, read));
  }

  private async commitAttempt(id: string, context: RequestContext): Promise<string> {
    const visit = await this.store.visit(id, context);
    const { tournament, entry } = visit;
    if (!entry) throw notEntered();
    const { id: entryId, attempt } = entry;
    if (isOverFor(tournament, entry)) throw tournamentOver('your time to play has ended');
    const { items } = await this.standings.of(visit, context);
    const standing = items.find((item) => item.entryId === entryId);
    if (standing?.remaining !== 0) {
      throw new Problem('attempt-unfinished', `play all the games of attempt ${attempt} first`);
    }
    if (attempt >= tournament.attempts) {
      const detail = `this tournament allows ${plural(attempt, 'attempt')}`;
      throw new Problem('no-attempts-left', detail);
    }

    const { score, scoreLow, scoreHigh } = standing;
    const earlier = JSON.parse(entry.history) as AttemptResult[];
    const history = JSON.stringify([...earlier, { attempt, score, scoreLow, scoreHigh }]);
    const change = revise(tournament).execute(async (manager) => {
      await manager.update(EntryRow, { id: entryId }, { attempt: attempt + 1, history });
      await manager.update(MatchRow, { entryId, status: 'finished' }, { status: 'superseded' });
      await countFinished(manager, id);
    });
    this.idempotency.attach(context, entryId, change);
    await this.database.commit(this.storage.charge(change, tournament.organiserId, id));
    return entryId;
  }
}

function chooseMatches(begun: MatchRow[], entryId: string, games: ResetRequest['games']) {
  if (games === 'all') return begun;
  if (games === 'forfeited') {
    const isLost = ({ outcome, opponent }: MatchRow) =>
      outcome && OUTCOMES[outcome][opponent === entryId ? 1 : 0] === 'loss';
    return begun.filter((match) => isForfeit(match.endReason) && isLost(match));
  }
  const known = new Set(begun.map(({ gameId }) => gameId));
  const problem = "is void already, or no game of this entry's latest attempt";
  const faults = games.flatMap((gameId, index) =>
    known.has(gameId) ? [] : faultAt(`/games/${index}`, problem),
  );
  if (faults.length > 0) throw new InvalidInput(...faults);
  return begun.filter(({ gameId }) => games.includes(gameId));
}
