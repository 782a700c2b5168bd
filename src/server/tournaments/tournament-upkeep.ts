import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { type FindOptionsWhere, In } from 'typeorm';
import { sidesOf } from '../../contest/schedule.js';
import { Limits } from '../config/limits.js';
import { Change } from '../database/change.js';
import { Database } from '../database/database.js';
import { rerunOnConflict } from '../database/rerun-on-conflict.js';
import { NEVER_ABORTS } from '../runtime/caller.js';
import { KeyedQueue } from '../runtime/keyed-queue.js';
import { log } from '../runtime/log.js';
import { Scheduler } from '../runtime/scheduler.js';
import { isDamage } from '../saves/damage.js';
import { GameEraser } from '../saves/lifecycle/game-eraser.js';
import { StorageQuota } from '../saves/quotas/storage-quota.js';
import { takeSeat } from '../saves/seats.js';
import { GameStore } from '../saves/store/game-store.js';
import { TurnClock } from '../saves/store/turn-clock.js';
import { EntryRow } from './entities/entry.entity.js';
import { MatchRow } from './entities/match.entity.js';
import { TournamentRow } from './entities/tournament.entity.js';
import { ResultRecorder } from './play/result-recorder.js';
import { type Entrant, hasEnded, kindOf, type Tournament } from './tournament.js';
import { revise, TournamentStore } from './tournament-store.js';

const POLL_MS = 200;
const RETRY_MS = 5000;
const GAMES_AT_A_TIME = 100;

/** Set these fields in a change that leaves work for the upkeep. */
export const AT_ONCE = { dueAt: 0 };

/**
 * Does the work that touches many games, and so cannot be one commit: stopping, erasing and
 * reseating them. The tournament stays due until all is done, and each step is safe to repeat, so
 * any server completes what a killed one left.
 */
@Injectable()
export class TournamentUpkeep {
  private readonly queue: KeyedQueue;
  /** The due tournaments that the poll has taken up, or that have just failed. */
  private readonly taken = new Set<string>();
  private isPolling = false;

  constructor(
    private readonly database: Database,
    private readonly scheduler: Scheduler,
    private readonly tournaments: TournamentStore,
    private readonly games: GameStore,
    private readonly eraser: GameEraser,
    private readonly results: ResultRecorder,
    private readonly storage: StorageQuota,
    limits: Limits,
  ) {
    this.queue = new KeyedQueue('this tournament', { maxWaiting: limits.waitingRequests });
  }

  /** Resolves once nothing is due. */
  run(id: string): Promise<void> {
    return this.queue.run(id, { share: id, signal: NEVER_ABORTS }, async () => {
      while (await rerunOnConflict(() => this.runDueStep(id)));
    });
  }

  @Interval(POLL_MS)
  async poll(): Promise<void> {
    if (this.isPolling) return;
    this.isPolling = true;
    try {
      const due = await this.database.read<{ id: string }[]>(
        (manager) => manager.sql`SELECT id FROM tournaments WHERE "dueAt" <= ${Date.now()}`,
      );
      for (const { id } of due) if (!this.taken.has(id)) void this.runUnasked(id);
    } catch (err) {
      log.debug({ err }, 'due tournaments cannot be read');
    } finally {
      this.isPolling = false;
    }
  }

  private async runUnasked(id: string): Promise<void> {
    this.taken.add(id);
    try {
      await this.run(id);
      this.taken.delete(id);
    } catch (err) {
      log.error({ err, tournamentId: id }, 'work on a tournament failed, and will be tried again');
      setTimeout(() => this.taken.delete(id), RETRY_MS).unref();
    }
  }

  /** @returns whether more may be due */
  private async runDueStep(id: string): Promise<boolean> {
    const tournament = await this.tournaments.find(id);
    if (!tournament || (tournament.dueAt ?? Infinity) > Date.now()) return false;
    const { phase, setup, entries } = tournament;
    if (phase === 'deleted') {
      await this.eraseGames(tournament, ['playing', 'finished', 'removed']);
      const change = new Change().execute((manager) => manager.delete(TournamentRow, { id }));
      await this.database.commit(this.storage.release(change, tournament.organiserId, id));
      return false;
    }

    const endsAt = setup.endsAt && !hasEnded(tournament) ? Date.parse(setup.endsAt) : null;
    if (endsAt !== null && endsAt <= Date.now()) {
      await this.database.commit(revise(tournament, { phase: 'stopping' }));
      return true;
    }

    await this.eraseGames(tournament, ['removed']);
    for (const entry of entries) if (entry.needsReseating) await this.reseat(tournament, entry);
    if (phase === 'stopping') await this.stopGames(tournament);
    const done = { phase: phase === 'stopping' ? 'finished' : phase, dueAt: endsAt } as const;
    const reseated = { tournamentId: id, needsReseating: 1 };
    await this.database.commit(
      revise(tournament, done).execute((manager) =>
        manager.update(EntryRow, reseated, { needsReseating: 0 }),
      ),
    );
    return true;
  }

  private async eraseGames(tournament: Tournament, statuses: MatchRow['status'][]): Promise<void> {
    const where = { tournamentId: tournament.id, status: In(statuses) };
    await this.eachMatch(tournament, where, async ({ entryId, opponent, round, gameId }) => {
      await this.eraser.erase(gameId, tournament.organiserId, (manager) =>
        manager.delete(MatchRow, { entryId, opponent, round }),
      );
    });
  }

  private stopGames(tournament: Tournament): Promise<void> {
    const kind = kindOf(tournament);
    const where = { tournamentId: tournament.id, status: 'playing' } as const;
    return this.eachMatch(tournament, where, async ({ gameId: id }) => {
      const stop = this.games.systemUpdate({ kind, id }, (draft) => {
        new TurnClock(draft).stopGame();
        return true;
      });
      if (!(await stop.catch(ignoreDamage))) await this.results.recordLost(tournament.id, id);
    });
  }

  private async reseat(tournament: Tournament, { id, name, playerId }: Entrant): Promise<void> {
    if (playerId === null) return;
    const kind = kindOf(tournament);
    await this.eachMatch(tournament, [{ entryId: id }, { opponent: id }], async (match) => {
      const reseat = this.games.systemUpdate({ kind, id: match.gameId }, (draft) => {
        const [side, otherSide] = sidesOf(tournament.setup, match.round);
        const seat = draft.seat(match.entryId === id ? side : otherSide);
        if (seat.playerId !== playerId) takeSeat(seat, { id: playerId, name });
      });
      await reseat.catch(ignoreDamage);
    });
  }

  /** Works on a slice of the matches at a time, so that they share commits and stall nobody. */
  private async eachMatch(
    { organiserId }: Tournament,
    where: FindOptionsWhere<MatchRow> | FindOptionsWhere<MatchRow>[],
    work: (match: MatchRow) => Promise<void>,
  ): Promise<void> {
    const caller = { share: organiserId, signal: NEVER_ABORTS };
    // Raw rows are read, since making entities of thousands would hold up the thread.
    const matches = await this.database.read((manager) =>
      manager
        .createQueryBuilder(MatchRow, 'begun')
        .select(['"entryId"', 'opponent', 'round', '"gameId"'])
        .where(where)
        .getRawMany<MatchRow>(),
    );
    for (let start = 0; start < matches.length; start += GAMES_AT_A_TIME) {
      await this.scheduler.yieldToOthers(caller);
      await Promise.all(matches.slice(start, start + GAMES_AT_A_TIME).map(work));
    }
  }
}

function ignoreDamage(error: unknown): undefined {
  if (!isDamage(error)) throw error;
}
