import { Inject, Injectable } from '@nestjs/common';
import { LessThan, Not } from 'typeorm';
import { resolveSetup } from '../../contest/resolve-setup.js';
import { countGames } from '../../contest/schedule.js';
import { contestOf } from '../../contest/tournament.js';
import { gameNamed } from '../../engine/games.js';
import { fieldsOf } from '../../engine/input/fields.js';
import { faultAt, InvalidInput } from '../../engine/refusal.js';
import { BoardsService } from '../boards/boards.service.js';
import { type Settings, SETTINGS_TOKEN } from '../config/settings.js';
import { Change } from '../database/change.js';
import { Cursors } from '../database/cursors.js';
import { Database } from '../database/database.js';
import type { PageQuery } from '../database/page.dto.js';
import { Problem } from '../errors/problem.js';
import { isId, newId, newSecret } from '../runtime/ids.js';
import type { RequestContext } from '../runtime/request-context.js';
import { Result } from '../runtime/result.js';
import { Scheduler } from '../runtime/scheduler.js';
import { IdempotencyService } from '../saves/idempotency/idempotency.service.js';
import { Quotas } from '../saves/quotas/quotas.js';
import { StorageQuota } from '../saves/quotas/storage-quota.js';
import { newWatchKey } from '../saves/seats.js';
import { requireRole, visitBy } from './access.js';
import { finishesWhenPlayed } from './deadlines.js';
import type { TournamentRequest } from './dto/tournament-request.dto.js';
import type { Tournament, TournamentPage } from './dto/tournament.dto.js';
import { EntryRow } from './entities/entry.entity.js';
import { OrganiserRow } from './entities/organiser.entity.js';
import { TournamentBoardRow } from './entities/tournament-board.entity.js';
import { TournamentRow } from './entities/tournament.entity.js';
import { checkSize, newInviteCode } from './entries.js';
import { readRoster } from './roster.js';
import { revise, TournamentStore } from './tournament-store.js';
import { DUE_NOW, TournamentUpkeep } from './tournament-upkeep.js';
import { viewTournament } from './view-tournament.js';

const cursors = new Cursors('tournaments', isId);

/** Creates, shows and deletes tournaments. */
@Injectable()
export class TournamentsService {
  constructor(
    private readonly database: Database,
    private readonly scheduler: Scheduler,
    private readonly store: TournamentStore,
    private readonly upkeep: TournamentUpkeep,
    private readonly boards: BoardsService,
    private readonly idempotency: IdempotencyService,
    private readonly quotas: Quotas,
    private readonly storage: StorageQuota,
    @Inject(SETTINGS_TOKEN) private readonly settings: Settings,
  ) {}

  create(context: RequestContext, request: TournamentRequest): Promise<Result<Tournament>> {
    const read = async (id: string) => new Result(await this.get(id, context));
    const create = async () => read(await this.insertRows(context, request));
    return this.idempotency.createOnce(context, create, read);
  }

  async get(id: string, context: RequestContext, inviteCode?: string): Promise<Tournament> {
    return viewTournament(await this.store.visit(id, context, inviteCode));
  }

  /** The tournaments that the player runs or plays in, newest first. */
  async list(context: RequestContext, { limit, cursor }: PageQuery): Promise<TournamentPage> {
    const playerId = context.me.id;
    const ids = await this.idsOf(playerId, cursors.read(cursor), limit + 1);
    const page = cursors.page(ids, limit, (id) => id);
    const items: Tournament[] = [];
    for (const id of page.items) {
      await this.scheduler.yieldToOthers(context);
      const tournament = await this.store.find(id);
      if (!tournament || tournament.phase === 'deleted') continue;
      items.push(viewTournament(visitBy(tournament, playerId)));
    }
    return { ...page, items };
  }

  async delete(id: string, context: RequestContext): Promise<void> {
    await this.store.contend(id, context, async () => {
      const visit = await this.store.visit(id, context);
      requireRole(visit, 'owner');
      await this.database.commit(revise(visit.tournament, { phase: 'deleted', ...DUE_NOW }));
    });
    await this.upkeep.run(id);
  }

  private async insertRows(context: RequestContext, request: TournamentRequest): Promise<string> {
    const organiserId = context.me.id;
    const { roster, attempts = 1, settings: { boardId } = {} } = request;
    await this.storage.check(organiserId);
    const takesBoard = 'boardId' in fieldsOf(contestOf(request).inputs?.settings ?? Object);
    const isOnBoard = takesBoard && boardId !== undefined;
    const board = isOnBoard ? await this.boards.get(boardId, context.me) : undefined;
    const setup = resolveSetup(request, Date.now(), board?.screens.length);
    if (attempts > 1 && setup.format !== 'gauntlet') {
      throw new InvalidInput(faultAt('/attempts', 'must be 1 in a round robin'));
    }
    const fewestEntrants = setup.opponents.length > 0 ? 1 : 2;
    checkSize(setup, roster?.length ?? fewestEntrants, this.settings);

    const id = newId();
    const createdAt = Date.now();
    const inviteCode = roster ? null : newInviteCode();
    const entries = readRoster({ id, setup, entries: [] }, roster ?? []);
    const row: TournamentRow = {
      id,
      version: 1,
      organiserId,
      createdAt,
      phase: 'open',
      hasStarted: 0,
      finishesWhenPlayed: finishesWhenPlayed({ attempts, inviteCode, setup }),
      closedAt: null,
      standings: request.standings ?? (roster ? 'anonymous' : 'named'),
      secretShown: Number(request.secretShown ?? !roster),
      attempts,
      gamesTotal: countGames(setup, entries.length),
      gamesFinished: 0,
      dueAt: setup.endsAt ? Date.parse(setup.endsAt) : null,
      rulesVersion: gameNamed(setup.game).rulesVersion,
      secret: request.secret ?? newSecret('sms'),
      inviteCode,
      watchKey: newWatchKey(),
      setup: JSON.stringify(setup),
    };
    const owner = { id, tournamentId: id, playerId: organiserId, inviteCode: null, createdAt };
    const change = new Change()
      .insert(TournamentRow, [row])
      .insert(OrganiserRow, [owner])
      .insert(EntryRow, entries);
    const screens = board?.screens.map(({ rows }) => rows);
    if (screens) change.insert(TournamentBoardRow, [{ id, screens }]);
    this.idempotency.attach(context, id, change);
    await this.quotas.exclusively(context, async () => {
      await this.checkQuota(organiserId);
      await this.database.commit(this.storage.open(change, organiserId, id));
    });
    return id;
  }

  private async checkQuota(organiserId: string): Promise<void> {
    const { maxTournaments } = this.settings;
    const count = await this.database.read((manager) =>
      manager.countBy(TournamentRow, { organiserId, phase: Not('deleted') }),
    );
    if (count < maxTournaments) return;
    throw new Problem('limit-reached', `you have ${maxTournaments} tournaments; delete one first`);
  }

  private async idsOf(playerId: string, before: string | undefined, take: number) {
    const ids: string[] = [];
    for (const entity of [OrganiserRow, EntryRow]) {
      const rows = await this.database.read((manager) =>
        manager.find<Pick<EntryRow, 'playerId' | 'tournamentId'>>(entity, {
          where: { playerId, ...(before && { tournamentId: LessThan(before) }) },
          order: { tournamentId: 'DESC' },
          take,
        }),
      );
      ids.push(...rows.map(({ tournamentId }) => tournamentId));
    }
    return [...new Set(ids)].sort().reverse();
  }
}
