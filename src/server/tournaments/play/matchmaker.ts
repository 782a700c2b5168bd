import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { planFixture } from '../../../contest/games.js';
import { type Fixture, sidesOf } from '../../../contest/schedule.js';
import { seedsOf } from '../../../contest/seeds.js';
import type { GameTypes } from '../../../engine/definition.js';
import { Limits } from '../../config/limits.js';
import { Database } from '../../database/database.js';
import { WriteConflict } from '../../database/errors.js';
import { rerunOnConflict } from '../../database/rerun-on-conflict.js';
import { Problem } from '../../errors/problem.js';
import type { Caller } from '../../runtime/caller.js';
import { KeyedQueue } from '../../runtime/keyed-queue.js';
import { Scheduler } from '../../runtime/scheduler.js';
import { GameCreator, type GamePlan } from '../../saves/lifecycle/game-creator.js';
import { StorageQuota } from '../../saves/quotas/storage-quota.js';
import { newWatchKey } from '../../saves/seats.js';
import { labelOf } from '../access.js';
import { hasTimeLeft } from '../deadlines.js';
import { MatchRow } from '../entities/match.entity.js';
import { TournamentBoardRow } from '../entities/tournament-board.entity.js';
import { entryOf, kindOf, type Tournament } from '../tournament.js';
import { lockInPhase, TournamentStore } from '../tournament-store.js';
import { Asking } from './asking.js';
import { type GamesWanted, nextFixtures, PLANNED_WITH, readEntryState } from './progress.js';

const NO_RESULT = {
  outcome: null,
  score: null,
  secondScore: null,
  endReason: null,
  notes: {},
  playedPart: 0,
  playedShare: 0,
  voidedAt: 0,
  entryMs: 0,
  entryTurns: 0,
  opponentMs: 0,
  opponentTurns: 0,
};

/** Begins games, but only for entrants who are asking for turns and have room for another game. */
@Injectable()
export class Matchmaker {
  private readonly queue: KeyedQueue;

  constructor(
    private readonly database: Database,
    private readonly scheduler: Scheduler,
    private readonly tournaments: TournamentStore,
    private readonly creator: GameCreator,
    private readonly storage: StorageQuota,
    private readonly asking: Asking,
    limits: Limits,
  ) {
    this.queue = new KeyedQueue('new games', { maxWaiting: limits.waitingRequests });
  }

  /**
   * Begins as many of the entrant's games as can begin now.
   * @param isBehind is asked between games, and once it is true the rest are left for a later call
   */
  begin(
    { id, setup }: Tournament,
    entryId: string,
    limit: number,
    caller: Caller,
    isBehind: () => boolean,
  ): Promise<void> {
    const attempt = async () => {
      const tournament = await this.tournaments.find(id);
      if (tournament?.phase !== 'running') return;
      const limits = new Map([...(await this.asking.readPresent(tournament)), [entryId, limit]]);
      const fixtures = await this.database.read((manager) =>
        nextFixtures(manager, tournament, entryId, limits),
      );
      // The games of a batch share a commit. The first is small, as others may be about to arrive.
      for (let size = 1; fixtures.length > 0; size *= 2) {
        await this.addGames(tournament, fixtures.splice(0, size), limits, caller);
        if (isBehind()) return;
      }
    };
    const key = setup.format === 'round-robin' ? id : entryId;
    return this.queue.run(key, caller, () => rerunOnConflict(attempt));
  }

  private async addGames(
    tournament: Tournament,
    due: Fixture[],
    limits: GamesWanted,
    caller: Caller,
  ) {
    await this.storage.check(tournament.organiserId).catch((error: unknown) => {
      const detail = "no game can begin, since the organiser's storage is full";
      throw error instanceof Problem ? new Problem('limit-reached', detail) : error;
    });
    const plans = await this.planGames(tournament, due, caller);
    const saves = await Promise.allSettled(
      [...plans].map(([fixture, plan]) => this.saveGame(tournament, fixture, plan, limits, caller)),
    );
    for (const save of saves) if (save.status === 'rejected') throw save.reason;
  }

  private async planGames(tournament: Tournament, fixtures: Fixture[], caller: Caller) {
    const { id, setup } = tournament;
    const board = setup.settings.boardId
      ? await this.database.read((manager) => manager.findOneBy(TournamentBoardRow, { id }))
      : undefined;
    const playerOf = (entryId: string) => {
      const entry = entryOf(tournament, entryId);
      return entry?.playerId ? { id: entry.playerId, name: entry.name } : undefined;
    };
    const plans = new Map<Fixture, GamePlan<GameTypes>>();
    for (const fixture of fixtures) {
      const isBuiltIn = setup.opponents.includes(fixture.opponent);
      const [entry, rival] = [playerOf(fixture.entryId), playerOf(fixture.opponent)];
      if (!entry || !(isBuiltIn || rival) || board === null) {
        throw new WriteConflict('the entries have changed');
      }
      const { luck, duelLuck } = entryOf(tournament, fixture.entryId) ?? {};
      const pairing = {
        ...seedsOf(tournament, fixture, isBuiltIn ? luck : duelLuck),
        opponent: isBuiltIn ? fixture.opponent : undefined,
        screens: board?.screens,
      };
      await this.scheduler.yieldToOthers(caller);
      const plan = await this.scheduler.runSteps(
        planFixture(tournament, fixture.round, pairing),
        caller,
      );
      const [side, otherSide] = sidesOf(setup, fixture.round);
      const players = { [side]: entry, [otherSide]: rival };
      plans.set(fixture, { ...plan, players, origin: { kind: 'new' } });
    }
    return plans;
  }

  private saveGame(
    tournament: Tournament,
    fixture: Fixture,
    plan: GamePlan<GameTypes>,
    limits: GamesWanted,
    caller: Caller,
  ): Promise<string> {
    const { id: tournamentId, organiserId } = tournament;
    const watchKey = newWatchKey();
    const entrants = [fixture.entryId, fixture.opponent].filter((id) => limits.has(id));
    // Meanwhile the tournament may have finished, an entry changed, or its last place been filled.
    const checkStillDue = async (manager: EntityManager) => {
      await lockInPhase(manager, tournament);
      if (!hasTimeLeft(tournament, fixture)) throw new WriteConflict('the deadline has passed');
      for (const id of entrants) {
        const [entry, planned] = [await readEntryState(manager, id), entryOf(tournament, id)];
        const isSame = entry && PLANNED_WITH.every((field) => entry[field] === planned?.[field]);
        if (!isSame || entry.underWay > (limits.get(id) ?? 0)) {
          throw new WriteConflict('an entrant has changed, or has no room');
        }
      }
    };
    return this.creator.createForOthers(kindOf(tournament), plan, caller, (draft) => {
      draft.head.host = { id: tournamentId, payerId: organiserId };
      draft.seat(plan.side).lastingKey = watchKey;
      for (const seat of draft.head.seats) {
        const entry = tournament.entries.find(
          ({ playerId }) => playerId && playerId === seat.playerId,
        );
        if (entry) seat.alias = labelOf(tournament, entry);
      }
      const match = { ...fixture, ...NO_RESULT, tournamentId, gameId: draft.record.id, watchKey };
      draft.change.insert(MatchRow, [{ ...match, status: 'playing' }]).execute(checkStillDue);
      for (const id of entrants) draft.change.announce(id);
    });
  }
}
