import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { type FindOptionsWhere, In, IsNull, Not } from 'typeorm';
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
import { labelOf } from './access.js';
import { deadlinesAfter, hasTimeLeft } from './deadlines.js';
import { EntryRow } from './entities/entry.entity.js';
import { MATCH_STATUSES, MatchRow } from './entities/match.entity.js';
import { TournamentRow } from './entities/tournament.entity.js';
import { ResultRecorder } from './play/result-recorder.js';
import { type Entrant, hasEnded, kindOf, type Tournament } from './tournament.js';
import { lockInPhase, revise, TournamentStore } from './tournament-store.js';
import { renewLuck, restoreMatches, voidMatches } from './voiding.js';

const POLL_MS = 200;
const RETRY_MS = 5000;
const GAMES_AT_A_TIME = 100;

type Where = FindOptionsWhere<MatchRow>;
type Match = Pick<MatchRow, 'entryId' | 'opponent' | 'round' | 'gameId' | 'status'>;

/** Set these fields in a change that leaves work for the upkeep. */
export const DUE_NOW = { dueAt: 0 };

/**
 * Does what follows from a deadline or an organiser's change, and cannot be one commit: stopping,
 * erasing and reseating games. The tournament stays due until all is done, and each step is safe to repeat, so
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
      for (const { id } of due) if (!this.taken.has(id)) void this.runInBackground(id);
    } catch (err) {
      log.debug({ err }, 'due tournaments cannot be read');
    } finally {
      this.isPolling = false;
    }
  }

  private async runInBackground(id: string): Promise<void> {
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
    if (tournament.phase === 'deleted') {
      await this.eraseGames(tournament, In(MATCH_STATUSES));
      const change = new Change().execute((manager) => manager.delete(TournamentRow, { id }));
      await this.database.commit(this.storage.release(change, tournament.organiserId, id));
      return false;
    }

    const now = Date.now();
    const deadlines = deadlinesAfter(tournament, now);
    if (deadlines.length === 0 && !hasEnded(tournament)) {
      await this.database.commit(revise(tournament, { phase: 'stopping' }));
      return true;
    }
    // Waiting for the lock lets a game that was begun just before a deadline be seen, and stopped.
    await this.database.commit(new Change().execute((manager) => lockInPhase(manager, tournament)));

    await this.eraseGames(tournament, 'removed');
    for (const entry of tournament.entries) await this.reseat(tournament, entry);
    await this.stopGames(tournament, now);
    await this.database.commit(await this.settle(tournament, deadlines, now));
    return true;
  }

  /**
   * Marks the work as done, and lets play go on for whoever has been given more time or games.
   * @param deadlines those that are still to come
   */
  private async settle(tournament: Tournament, deadlines: number[], now: number): Promise<Change> {
    const { id: tournamentId, hasStarted } = tournament;
    const isOpen = (match: Match) => hasTimeLeft(tournament, match, now);
    // A damaged game is `stopped` too, but has no outcome.
    const stopped = { status: 'finished', endReason: 'stopped', outcome: Not(IsNull()) } as const;
    const toReplay = (await this.findMatches({ tournamentId, ...stopped })).filter(isOpen);
    const reopened = await this.findMatches({ tournamentId, status: 'reopened' });
    const toRestore = reopened.filter((match) => !isOpen(match));

    const hasGames = toReplay.length > 0 || !isPlayedOut(tournament);
    const resumes = hasEnded(tournament) && deadlines.length > 0 && hasGames;
    const goesOn = resumes || !hasEnded(tournament);
    const phase = goesOn ? (hasStarted ? 'running' : 'open') : 'finished';
    const next = Math.min(...deadlines);
    const dueAt = goesOn && next < Infinity ? next : null;
    return revise(tournament, { phase, dueAt }).execute(async (manager) => {
      await manager.update(EntryRow, { tournamentId, needsReseating: 1 }, { needsReseating: 0 });
      await manager.update(MatchRow, { tournamentId, status: 'voiding' }, { status: 'void' });
      await voidMatches(manager, tournamentId, toReplay, 'reopened');
      await restoreMatches(manager, tournamentId, toRestore);
      if (resumes) await renewLuck(manager, { tournamentId });
    });
  }

  private async eraseGames(tournament: Tournament, status: Where['status']): Promise<void> {
    const matches = await this.findMatches({ tournamentId: tournament.id, status });
    await this.eachMatch(tournament, matches, async ({ entryId, opponent, round, gameId }) => {
      await this.eraser.erase(gameId, tournament.organiserId, (manager) =>
        manager.delete(MatchRow, { entryId, opponent, round, gameId }),
      );
    });
  }

  /** Stops the games that are void, and those whose time has ended. */
  private async stopGames(tournament: Tournament, now: number): Promise<void> {
    const kind = kindOf(tournament);
    const where = { tournamentId: tournament.id, status: In(['playing', 'voiding']) };
    const due = (await this.findMatches(where)).filter(
      (match) => match.status === 'voiding' || !hasTimeLeft(tournament, match, now),
    );
    await this.eachMatch(tournament, due, async ({ gameId: id }) => {
      const stop = this.games.systemUpdate({ kind, id }, (draft) => {
        new TurnClock(draft).stopGame();
        return true;
      });
      if (!(await stop.catch(ignoreDamage))) await this.results.recordLost(tournament.id, id);
    });
  }

  /** Brings the entry's present player, name and label into its games. */
  private async reseat(tournament: Tournament, entry: Entrant): Promise<void> {
    const { id, name, playerId, needsReseating } = entry;
    if (!needsReseating || playerId === null) return;
    const kind = kindOf(tournament);
    const matches = await this.findMatches([{ entryId: id }, { opponent: id }]);
    await this.eachMatch(tournament, matches, async (match) => {
      const reseat = this.games.systemUpdate({ kind, id: match.gameId }, (draft) => {
        const [side, otherSide] = sidesOf(tournament.setup, match.round);
        const seat = draft.seat(match.entryId === id ? side : otherSide);
        // A seat that has no player was given up by deleting the game, and stays so.
        if (seat.playerId && seat.playerId !== playerId) takeSeat(seat, { id: playerId, name });
        Object.assign(seat, { playerName: name, alias: labelOf(tournament, entry) });
      });
      await reseat.catch(ignoreDamage);
    });
  }

  /** Raw rows are read, since making entities of thousands would hold up the thread. */
  private findMatches(where: Where | Where[]): Promise<Match[]> {
    return this.database.read((manager) =>
      manager
        .createQueryBuilder(MatchRow, 'begun')
        .select(['"entryId"', 'opponent', 'round', '"gameId"', 'status'])
        .where(where)
        .getRawMany<Match>(),
    );
  }

  /** Works on a slice of the matches at a time, so that they share commits and stall nobody. */
  private async eachMatch(
    { organiserId }: Tournament,
    matches: Match[],
    work: (match: Match) => Promise<void>,
  ): Promise<void> {
    const caller = { share: organiserId, signal: NEVER_ABORTS };
    for (let start = 0; start < matches.length; start += GAMES_AT_A_TIME) {
      await this.scheduler.yieldToOthers(caller);
      await Promise.all(matches.slice(start, start + GAMES_AT_A_TIME).map(work));
    }
  }
}

const isPlayedOut = ({ finishesWhenPlayed, gamesFinished, gamesTotal }: Tournament): boolean =>
  finishesWhenPlayed === 1 && gamesFinished >= gamesTotal;

function ignoreDamage(error: unknown): undefined {
  if (!isDamage(error)) throw error;
}
