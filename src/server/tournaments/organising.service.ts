import { Injectable } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import { futureTime } from '../../contest/resolve-setup.js';
import type { TournamentSetup } from '../../contest/setup.dto.js';
import { faultAt, InvalidInput } from '../../engine/refusal.js';
import { Problem } from '../errors/problem.js';
import { sortsByTime } from '../runtime/ids.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { type Amendment, ChangesService } from './changes.service.js';
import { finishesWhenPlayed, isOverFor } from './deadlines.js';
import { describeEdits } from './describe-edits.js';
import type { ReopenRequest, TournamentPatch } from './dto/tournament-request.dto.js';
import type { Tournament as TournamentView } from './dto/tournament.dto.js';
import { EntryRow } from './entities/entry.entity.js';
import { finishIfComplete } from './play/result-recorder.js';
import { hasEnded, hasRoster, type Tournament, tournamentOver } from './tournament.js';
import type { Fields } from './tournament-store.js';
import { viewTournament } from './view-tournament.js';
import { renewLuck } from './voiding.js';

/** Starts, finishes, reopens and edits a tournament. */
@Injectable()
export class OrganisingService {
  constructor(private readonly changes: ChangesService) {}

  start(id: string, context: RequestContext): Promise<Result<TournamentView>> {
    return this.amend(id, context, (tournament) => {
      if (hasEnded(tournament)) throw tournamentOver();
      if (tournament.phase === 'running') return undefined;
      if (isOverFor(tournament))
        throw tournamentOver('its deadline has passed; set a new one first');
      if (tournament.gamesTotal === 0) {
        throw new Problem('too-few-entrants', 'there is no game to play yet; wait for entries');
      }
      const fields = { phase: 'running', hasStarted: 1 } as const;
      return { action: 'start', summary: 'Started the tournament.', fields };
    });
  }

  finish(id: string, context: RequestContext): Promise<Result<TournamentView>> {
    return this.amend(id, context, (tournament) => {
      if (hasEnded(tournament)) return undefined;
      const now = Date.now();
      const extended = { tournamentId: id, endsAt: MoreThan(now) };
      return {
        action: 'finish',
        summary: 'Finished the tournament.',
        fields: { phase: 'stopping', closedAt: tournament.closedAt ?? now },
        write: (manager) => manager.update(EntryRow, extended, { endsAt: null }),
      };
    });
  }

  reopen(
    id: string,
    context: RequestContext,
    request: ReopenRequest,
  ): Promise<Result<TournamentView>> {
    return this.amend(id, context, (tournament) => {
      const { setup, gamesTotal } = tournament;
      const kept = Date.parse(setup.endsAt ?? '') > Date.now() ? setup.endsAt : undefined;
      const endsAt = request.endsAt ? futureTime(request.endsAt, Date.now()) : kept;
      const fields = { ...withSetup(tournament, { endsAt }), closedAt: null };
      const summary = `Reopened the tournament ${endsAt ? `until ${endsAt}` : 'with no deadline'}.`;
      if (!hasEnded(tournament)) return { action: 'reopen', summary, fields };

      const hasStarted = Number(tournament.hasStarted === 1 || gamesTotal > 0);
      return {
        action: 'reopen',
        summary,
        fields: { ...fields, hasStarted, phase: hasStarted ? 'running' : 'open' },
        write: (manager) => renewLuck(manager, { tournamentId: id }),
      };
    });
  }

  edit(
    id: string,
    context: RequestContext,
    patch: TournamentPatch,
  ): Promise<Result<TournamentView>> {
    return this.amend(id, context, (tournament) => {
      const { setup, standings } = tournament;
      const secretShown = tournament.secretShown === 1;
      const before = { name: setup.name, endsAt: setup.endsAt ?? null, standings, secretShown };
      const movesDeadline = patch.endsAt !== undefined && patch.endsAt !== before.endsAt;
      if (movesDeadline && hasEnded(tournament)) {
        throw tournamentOver('this tournament has finished; reopen it to set a new deadline');
      }
      const endsAt = movesDeadline
        ? patch.endsAt && futureTime(patch.endsAt, Date.now())
        : before.endsAt;
      const summary = describeEdits(before, { ...patch, endsAt });
      if (!summary) return undefined;

      const after = patch.standings ?? standings;
      if (after === 'anonymous' && standings === 'named') checkCanHideNames(tournament);
      return {
        action: 'edit',
        summary,
        fields: {
          ...withSetup(tournament, { name: patch.name ?? setup.name, endsAt: endsAt ?? undefined }),
          ...(movesDeadline && { closedAt: null }),
          standings: after,
          secretShown: Number(patch.secretShown ?? secretShown),
        },
        async write(manager) {
          if (movesDeadline) await finishIfComplete(manager, id);
          if (after === standings) return;
          await manager.update(EntryRow, { tournamentId: id }, { needsReseating: 1 });
        },
      };
    });
  }

  private async amend(
    id: string,
    context: RequestContext,
    decide: (tournament: Tournament) => Amendment | undefined,
  ): Promise<Result<TournamentView>> {
    const result = await this.changes.make(id, context, decide);
    return result.with(viewTournament(result.data.visit));
  }
}

/** Release 1.1 gave a roster's entries ids in the roster's order, and every entrant sees the ids. */
function checkCanHideNames(tournament: Tournament): void {
  if (!hasRoster(tournament) || !tournament.entries.some(({ id }) => sortsByTime(id))) return;
  const problem =
    "cannot be anonymous here: this tournament is from release 1.1, and its entries' ids give away the roster's order; create a new one";
  throw new InvalidInput(faultAt('/standings', problem));
}

function withSetup(tournament: Tournament, changes: Partial<TournamentSetup>): Fields {
  const setup = { ...tournament.setup, ...changes };
  return {
    setup: JSON.stringify(setup),
    finishesWhenPlayed: finishesWhenPlayed({ ...tournament, setup }),
  };
}
