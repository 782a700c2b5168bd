import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { quote } from '../../engine/refusal.js';
import { Problem } from '../errors/problem.js';
import { isSameSecret, newId } from '../runtime/ids.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { visitBy } from './access.js';
import { ChangesService } from './changes.service.js';
import type { OrganiserInvitation } from './dto/organiser.dto.js';
import type { Tournament } from './dto/tournament.dto.js';
import { OrganiserRow } from './entities/organiser.entity.js';
import { newInviteCode } from './entries.js';
import { tournamentNotFound, TournamentStore } from './tournament-store.js';
import { viewTournament } from './view-tournament.js';

const MAX_ASSISTANTS = 50;
/** A code opens all the students' records, so one that was mislaid must not work for ever. */
const CODE_LASTS_MS = 7 * 24 * 3_600_000;

const hasExpired = ({ playerId, createdAt }: OrganiserRow): boolean =>
  playerId === null && createdAt + CODE_LASTS_MS < Date.now();

/** Lets a tournament's owner share the work. */
@Injectable()
export class AssistantsService {
  constructor(
    private readonly store: TournamentStore,
    private readonly changes: ChangesService,
  ) {}

  async invite(id: string, context: RequestContext): Promise<Result<OrganiserInvitation>> {
    const inviteCode = newInviteCode();
    const row = {
      id: newId(),
      tournamentId: id,
      playerId: null,
      inviteCode,
      createdAt: Date.now(),
    };
    const result = await this.changes.make(
      id,
      context,
      ({ organisers }) => {
        const expired = organisers.filter(hasExpired).map((organiser) => organiser.id);
        if (organisers.length - expired.length > MAX_ASSISTANTS) {
          const detail = `a tournament may have ${MAX_ASSISTANTS} assistants and unused codes at most`;
          throw new Problem('limit-reached', detail);
        }
        return {
          action: 'invite-assistant',
          summary: 'Made a link for an assistant.',
          outcome: inviteCode,
          async write(manager) {
            await manager.delete(OrganiserRow, { id: In(expired) });
            await manager.insert(OrganiserRow, row);
          },
        };
      },
      'owner',
    );
    return result.with({ inviteCode: result.data.outcome ?? inviteCode });
  }

  /** One who is an organiser already does not use the code up, so it is safe to repeat. */
  async join(
    id: string,
    context: RequestContext,
    { inviteCode }: OrganiserInvitation,
  ): Promise<Tournament> {
    const playerId = context.me.id;
    await this.store.contend(id, context, async () => {
      const tournament = await this.store.find(id);
      if (tournament && visitBy(tournament, playerId).isOrganiser) return;
      const row = tournament?.organisers.find((any) => isSameSecret(inviteCode, any.inviteCode));
      if (!tournament || !row || hasExpired(row)) throw tournamentNotFound(true);
      await this.changes.commit(tournament, context, {
        action: 'join',
        summary: 'Became an assistant.',
        write: (manager) =>
          manager.update(OrganiserRow, { id: row.id }, { playerId, inviteCode: null }),
      });
    });
    return viewTournament(await this.store.visit(id, context));
  }

  async remove(id: string, playerId: string, context: RequestContext): Promise<void> {
    await this.changes.make(
      id,
      context,
      ({ organisers, organiserId }) => {
        const row = organisers.find((organiser) => organiser.playerId === playerId);
        if (!row || playerId === organiserId) {
          throw new Problem('assistant-not-found', 'the tournament has no assistant with this id');
        }
        return {
          action: 'remove-assistant',
          summary: `Removed the assistant ${quote(row.name ?? '')}.`,
          write: (manager) => manager.delete(OrganiserRow, { id: row.id }),
        };
      },
      'owner',
    );
  }
}
