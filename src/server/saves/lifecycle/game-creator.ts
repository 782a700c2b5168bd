import { Injectable } from '@nestjs/common';
import type { Entry, GameDefinition, GameTypes, Start } from '../../../engine/definition.js';
import type { MatchPlan } from '../../../engine/match.js';
import { planMatch } from '../../../engine/new-match.js';
import { noteCommand } from '../../../engine/seats.js';
import { Limits } from '../../config/limits.js';
import { Change } from '../../database/change.js';
import { Database } from '../../database/database.js';
import type { Caller } from '../../runtime/caller.js';
import { newId } from '../../runtime/ids.js';
import { KeyedQueue } from '../../runtime/keyed-queue.js';
import type { Identity, RequestContext } from '../../runtime/request-context.js';
import { Result } from '../../runtime/result.js';
import { Scheduler } from '../../runtime/scheduler.js';
import { DebugPartRow } from '../entities/debug-part.entity.js';
import { GameRow } from '../entities/game.entity.js';
import { HeadRow, hiddenHeadRow } from '../entities/head.entity.js';
import { ReportRow } from '../entities/report.entity.js';
import { SeatRow } from '../entities/seat.entity.js';
import type { Game, Origin, Seat, Viewer } from '../game.js';
import { GameClock } from '../game-clock.js';
import { type GameView, viewGame } from '../game-view.js';
import type { StateAtStep } from '../history/history.js';
import type { JournalChunk } from '../history/journal-recorder.js';
import { writeChunk } from '../history/write-chunk.js';
import { IdempotencyService } from '../idempotency/idempotency.service.js';
import { Quotas } from '../quotas/quotas.js';
import { StorageQuota } from '../quotas/storage-quota.js';
import { bytesOfEntry, storedSeat } from '../seats.js';
import { Clocks } from '../store/clocks.js';
import type { Draft } from '../store/draft.js';
import { GameSaver } from '../store/game-saver.js';
import { GameStore } from '../store/game-store.js';
import { versionTag } from '../store/version-tag.js';
import { Sweeper } from './sweeper.js';

/** A part of a copied history. An arena's file also brings rows for the player who imports it. */
export interface CopiedChunk extends JournalChunk {
  reports?: Omit<ReportRow, 'gameId'>[];
  debug?: Omit<DebugPartRow, 'gameId' | 'playerId'>[];
}

/** Where a forked or imported game stands, and how it got there. */
interface CopiedHistory<T extends GameTypes> extends StateAtStep<T> {
  chunks: AsyncIterable<CopiedChunk> | Iterable<CopiedChunk>;
}

/** What a game is made from. */
interface GameSource<T extends GameTypes> extends Start<T> {
  origin: Origin;
  history?: CopiedHistory<T>;
  /** The names to show in place of the players', by side. */
  names?: Partial<Record<string, string>>;
}

export type GamePlan<T extends GameTypes> = GameSource<T> &
  MatchPlan<T> & {
    /** Who takes the seats of people, by side. Any other such seat is open, or else the owner's. */
    players: Partial<Record<string, Identity>>;
  };

/** Creates every game: new ones, forks and imports. */
@Injectable()
export class GameCreator {
  private readonly copies: KeyedQueue;

  constructor(
    private readonly database: Database,
    private readonly scheduler: Scheduler,
    private readonly store: GameStore,
    private readonly idempotency: IdempotencyService,
    private readonly quotas: Quotas,
    private readonly storage: StorageQuota,
    private readonly sweeper: Sweeper,
    private readonly saver: GameSaver,
    private readonly clock: GameClock,
    private readonly clocks: Clocks,
    limits: Limits,
  ) {
    this.copies = new KeyedQueue('a fork or an import', { maxWaiting: limits.waitingRequests });
  }

  /**
   * Creates a game in which the caller has a seat, within the caller's quotas.
   * @param makeSource is not called for a repeat, whose board or source may be gone by now
   */
  create<T extends GameTypes>(
    kind: GameDefinition<T>,
    context: RequestContext,
    makeSource: () => Promise<GameSource<T>>,
  ): Promise<Result<GameView<T>>> {
    const present = (game: Game<T>, viewer: Viewer<T>) =>
      new Result(viewGame(kind, game, viewer), { versionTag: versionTag(game, viewer) });
    const create = async () => {
      await this.storage.check(context.me.id);
      const source = await makeSource();
      if (source.history) await this.quotas.checkGames(context.me.id);
      const planned = planMatch(kind, source);
      const plan = { ...source, ...planned, players: { [planned.side]: context.me } };
      return this.withFirstDraft(kind, plan, context, (draft) => {
        const seat = draft.seat(plan.side);
        const viewer = { seat, isGuest: false, downtime: this.clock.downtime };
        return this.saveWithinQuotas(draft, context, () => present(draft, viewer));
      });
    };
    return this.idempotency.createOnce(context, create, (id) =>
      this.store.read({ kind, id }, context, present),
    );
  }

  /**
   * Creates a game for whoever the plan seats, outside their quotas, and gives its id.
   * @param prepare may add the caller's own rows to the commit that creates the game
   */
  createForOthers<T extends GameTypes>(
    kind: GameDefinition<T>,
    plan: GamePlan<T>,
    caller: Caller,
    prepare?: (draft: Draft<T>) => void,
  ): Promise<string> {
    return this.withFirstDraft(kind, plan, caller, (draft) => {
      prepare?.(draft);
      return this.store.add(draft, () => draft.record.id);
    });
  }

  private saveWithinQuotas<T extends GameTypes, A>(
    draft: Draft<T>,
    context: RequestContext,
    present: () => A,
  ): Promise<A> {
    this.idempotency.attach(context, draft.record.id, draft.change);
    return this.quotas.exclusively(context, async () => {
      await this.quotas.checkGames(context.me.id);
      if (draft.head.running) await this.quotas.checkRunning(context.me.id);
      return this.store.add(draft, present);
    });
  }

  /** A copied history is written in chunks while the game is hidden, so no commit waits long. */
  private async withFirstDraft<T extends GameTypes, A>(
    kind: GameDefinition<T>,
    plan: GamePlan<T>,
    caller: Caller,
    save: (draft: Draft<T>) => Promise<A>,
  ): Promise<A> {
    const { rulesVersion, world, setup, origin, history } = plan;
    const id = newId();
    const record = {
      id,
      kind: kind.name,
      createdAt: Date.now(),
      rulesVersion,
      origin,
      setup,
      world,
    };
    await this.scheduler.yieldToOthers(caller);
    const seats = plan.seats.map((seat) =>
      storedSeat(seat, setup.name, plan.players[seat.side], !kind.ownerPlaysAll),
    );
    for (const seat of seats) seat.playerName = plan.names?.[seat.side] ?? seat.playerName;
    const begin = async ({ state, step }: StateAtStep<T>, events: T['event'][] = []) => {
      const { clockState } = plan;
      const summary = kind.summarise({ start: record, state, seats, clockState });
      const times = { at: kind.momentOf(state), updatedAt: record.createdAt, dueAt: null };
      const head = { version: 0, step, ...times, running: false, seats, clockState, summary };
      const draft = this.saver.newDraft(kind, { record, head, state }, caller);
      if (!history) draft.change.insert(GameRow, [record]);
      markRead(draft);
      draft.match.addEvents(events);
      draft.collectReports();
      // This starts the clock, so that the quota of running games can be checked before the commit.
      this.clocks.of(kind).update(draft);
      await draft.run(draft.match.playOn());
      return save(draft);
    };
    if (!history) {
      const { state, events } = kind.begin(record);
      return begin({ state, step: 0 }, events);
    }

    return this.copies.run(caller.share, caller, async () => {
      const payerId = plan.players[plan.side]?.id;
      const commit = async (change: Change) => {
        if (payerId) await this.storage.check(payerId);
        if (payerId) this.storage.charge(change, payerId, id);
        await this.scheduler.restAfter(this.database.commit(change), caller);
      };
      await commit(new Change().insert(GameRow, [record]).insert(HeadRow, [hiddenHeadRow(id, 0)]));
      try {
        const own = seats.find(({ side }) => side === plan.side);
        for await (const chunk of history.chunks) {
          await this.scheduler.yieldToOthers(caller);
          countCommands(kind, chunk, seats);
          await commit(writeOwnRows(writeChunk(new Change(), id, chunk), id, chunk, own));
        }
        return await begin(history);
      } catch (error) {
        this.sweeper.purge(id);
        throw error;
      }
    });
  }
}

function countCommands(
  { substitutes }: GameDefinition,
  { journal }: JournalChunk,
  seats: Seat[],
): void {
  for (const { entry } of journal) {
    const { side, type } = JSON.parse(entry) as Entry<GameTypes>;
    for (const seat of seats.filter((each) => each.side === side)) {
      noteCommand(seat, type, substitutes?.[side]);
      seat.commandBytes += bytesOfEntry(entry);
    }
  }
}

function writeOwnRows(change: Change, gameId: string, chunk: CopiedChunk, seat?: Seat): Change {
  const { reports = [], debug = [] } = chunk;
  if (!seat?.playerId) return change;
  const { playerId } = seat;
  seat.reports += reports.length;
  const reportRows = reports.map((row) => ({ gameId, ...row }));
  const debugRows = debug.map((row) => ({ gameId, playerId, ...row }));
  return change.insert(ReportRow, reportRows).insert(DebugPartRow, debugRows);
}

/** The reports that came with a copied history are no news to their player. */
function markRead<T extends GameTypes>({ record, head, change }: Draft<T>): void {
  for (const { side, reports: readSeq } of head.seats.filter(({ reports }) => reports > 0)) {
    change.execute((manager) => manager.update(SeatRow, { gameId: record.id, side }, { readSeq }));
  }
}
