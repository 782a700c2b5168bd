import { Inject, Injectable } from '@nestjs/common';
import { futureTime } from '../../contest/resolve-setup.js';
import { countGames } from '../../contest/schedule.js';
import { withoutUndefined } from '../../engine/input/validate.js';
import { faultAt, InvalidInput, quote } from '../../engine/refusal.js';
import { type Settings, SETTINGS_TOKEN } from '../config/settings.js';
import { Problem } from '../errors/problem.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { type Amendment, ChangesService } from './changes.service.js';
import { describeEdits } from './describe-edits.js';
import type { EntryPatch, RosterRequest } from './dto/roster.dto.js';
import type { AddedEntries, Entry } from './dto/tournament.dto.js';
import { EntryRow } from './entities/entry.entity.js';
import { MatchRow } from './entities/match.entity.js';
import { checkSize, newInviteCode } from './entries.js';
import { finishIfComplete } from './play/result-recorder.js';
import { findClash, readRoster } from './roster.js';
import { type Entrant, existingEntry, type Tournament } from './tournament.js';
import { viewEntry, viewEntryById } from './view-tournament.js';
import { countFinished } from './voiding.js';

/** Lets organisers add entries, correct them, hand them to others and remove them. */
@Injectable()
export class RosterService {
  constructor(
    private readonly changes: ChangesService,
    @Inject(SETTINGS_TOKEN) private readonly settings: Settings,
  ) {}

  async add(
    id: string,
    context: RequestContext,
    { roster }: RosterRequest,
  ): Promise<Result<AddedEntries>> {
    const result = await this.changes.make<string[]>(id, context, (tournament) => {
      const size = tournament.entries.length + roster.length;
      checkSize(tournament.setup, size, this.settings);
      const entries = readRoster(tournament, roster);
      return {
        action: 'add-entries',
        summary: `Added ${entries.map(({ name }) => quote(name)).join(', ')}.`,
        fields: { gamesTotal: countGames(tournament.setup, size) },
        write: (manager) => manager.insert(EntryRow, entries),
        outcome: entries.map((entry) => entry.id),
      };
    });
    const { visit, outcome } = result.data;
    const added = visit.tournament.entries.filter((entry) => outcome?.includes(entry.id));
    return result.with({ entries: added.map((entry) => viewEntry(visit, entry)) });
  }

  edit(id: string, entryId: string, context: RequestContext, patch: EntryPatch) {
    return this.amend(id, entryId, context, (entry, tournament) => {
      const { name, studentId, email } = entry;
      const endsAt = entry.endsAt === null ? null : new Date(entry.endsAt).toISOString();
      const before = { name, studentId, email, endsAt };
      const after = { ...before, ...(withoutUndefined(patch) as object) };
      if (after.endsAt && after.endsAt !== endsAt)
        after.endsAt = futureTime(after.endsAt, Date.now());
      const summary = describeEdits(before, after, 'the extension');
      if (!summary) return undefined;

      refuseClash(tournament, { ...entry, ...after, endsAt: null });
      const fields = {
        ...after,
        endsAt: after.endsAt ? Date.parse(after.endsAt) : null,
        ...(after.name !== name && { needsReseating: 1 }),
      };
      return {
        action: 'edit-entry',
        summary,
        write: (manager) => manager.update(EntryRow, { id: entryId }, fields),
      };
    });
  }

  /** The entry's player keeps it until somebody brings the new code. */
  invite(id: string, entryId: string, context: RequestContext) {
    const inviteCode = newInviteCode();
    return this.amend(id, entryId, context, () => ({
      action: 'invite-entry',
      summary: 'Made a new link.',
      write: (manager) => manager.update(EntryRow, { id: entryId }, { inviteCode }),
    }));
  }

  async remove(id: string, entryId: string, context: RequestContext): Promise<void> {
    await this.changes.make(id, context, (tournament) => ({
      action: 'remove-entry',
      summary: 'Removed the entry, with its games.',
      entry: existingEntry(tournament, entryId),
      fields: { gamesTotal: countGames(tournament.setup, tournament.entries.length - 1) },
      async write(manager) {
        await manager.delete(EntryRow, { id: entryId });
        await manager.update(MatchRow, [{ entryId }, { opponent: entryId }], { status: 'removed' });
        await countFinished(manager, id);
        await finishIfComplete(manager, id);
      },
    }));
  }

  private async amend(
    id: string,
    entryId: string,
    context: RequestContext,
    decide: (entry: Entrant, tournament: Tournament) => Amendment | undefined,
  ): Promise<Result<Entry>> {
    const result = await this.changes.make(id, context, (tournament) => {
      const entry = existingEntry(tournament, entryId);
      const amendment = decide(entry, tournament);
      return amendment && { ...amendment, entry };
    });
    return result.with(viewEntryById(result.data.visit, entryId));
  }
}

function refuseClash({ setup, entries }: Tournament, entry: Entrant): void {
  const others = entries.filter(({ id }) => id !== entry.id);
  const clash = findClash(setup, entry, others);
  if (clash?.field === 'name') throw new Problem('name-taken', `the entry ${clash.problem}`);
  if (clash) throw new InvalidInput(faultAt(`/${clash.field}`, clash.problem));
}
