import type { GameDefinition, GameTypes } from '../../../engine/definition.js';
import { copySeatsAndClock, Match } from '../../../engine/match.js';
import { entryText } from '../../../engine/save/save-writer.js';
import type { Steps } from '../../../engine/steps.js';
import { Change } from '../../database/change.js';
import type { Caller } from '../../runtime/caller.js';
import type { Scheduler } from '../../runtime/scheduler.js';
import { HeadRow, hiddenHeadRow, toHeadRow } from '../entities/head.entity.js';
import { ReportRow } from '../entities/report.entity.js';
import { type Game, type GameRecord, type Head, positionOf, type Seat } from '../game.js';
import type { GameClock } from '../game-clock.js';
import { JournalRecorder } from '../history/journal-recorder.js';
import { writeChunk } from '../history/write-chunk.js';
import { indexSeats } from '../seat-index.js';
import { bytesOfEntry } from '../seats.js';
import { hidesChange } from '../secrecy.js';
import { isPlay } from './is-play.js';

/**
 * A change to a game that is not yet saved. It plays on a `Match`, and turns what that records into
 * rows. The head is copied, but the state is too costly to copy for every move, so it changes in place.
 */
export class Draft<T extends GameTypes> implements Game<T> {
  readonly record: GameRecord<T>;
  readonly head: Head<T>;
  readonly state: T['state'];
  readonly match: Match<T>;
  /** The `GameClock` time at which work on the change began. */
  readonly now: number;
  readonly change = new Change();
  readonly reports: ReportRow[] = [];
  private readonly recorder: JournalRecorder<T>;
  private readonly wasOver: boolean;
  private readonly firstTurn: number;
  /** The time of day to put on reports and on the head, if it is not the present one. */
  private date?: number;

  /**
   * @param caller whom long work on the draft is charged to
   * @param receivedAt the `GameClock` time at which the request counts as having arrived
   */
  constructor(
    readonly kind: GameDefinition<T>,
    readonly base: Game<T>,
    readonly clock: Pick<GameClock, 'now' | 'timeOfDay'>,
    private readonly scheduler: Scheduler,
    readonly caller: Caller,
    readonly receivedAt = clock.now(),
  ) {
    this.now = clock.now();
    this.record = base.record;
    this.head = { ...base.head, ...copySeatsAndClock(base.head) };
    this.state = base.state;
    this.match = new Match(kind, positionOf(this));
    this.recorder = new JournalRecorder(kind, base.head.step);
    this.wasOver = this.match.result !== undefined;
    this.firstTurn = this.match.turn;
    this.match.onStep = (entry) => {
      const text = entry && entryText(entry);
      if (text) this.seat(entry.side).commandBytes += bytesOfEntry(text);
      this.recorder.record(this.state, text);
      this.head.step = this.recorder.step;
      this.head.at = this.match.at;
      this.collectReports();
    };
  }

  /** True once this draft has changed the cached state. If it is not committed, evict the game. */
  get hasChangedState(): boolean {
    return this.head.step !== this.base.head.step;
  }

  /** True once every person has deleted the game, unless it has a host. */
  get isAbandoned(): boolean {
    const hasPlayer = ({ seats }: Head<T>) => seats.some((seat) => seat.playerId !== null);
    return !this.head.host && hasPlayer(this.base.head) && !hasPlayer(this.head);
  }

  get endsTurn(): boolean {
    return this.match.turn !== this.firstTurn;
  }

  get endsGame(): boolean {
    return !this.wasOver && this.match.result !== undefined;
  }

  /** Runs work on the match, and lets other callers run between its steps. */
  run<Result>(steps: Steps<Result>): Promise<Result> {
    return this.scheduler.runSteps(steps, this.caller);
  }

  /** Dates what follows by the `GameClock` time at which it was due, however late it runs. */
  backdate(time: number): void {
    this.date = Math.max(this.clock.timeOfDay(time), this.base.head.updatedAt);
  }

  seat(side: T['side']): Seat<T['side']> {
    return this.match.seat(side) as Seat<T['side']>;
  }

  /** Adds the match's new reports to the feeds of the people whom they concern. */
  collectReports(): void {
    const gameId = this.record.id;
    for (const { side, type, at, text, data } of this.match.takeReports()) {
      const seat = this.seat(side);
      if (seat.playerId === null) continue;
      const time = this.date ?? Date.now();
      this.reports.push({ gameId, side, seq: ++seat.reports, type, at, time, text, data });
    }
  }

  /** Completes `change`. If the game is as it was, nothing is added and the version stays. */
  finish(): Change {
    const { kind, base, record, head, change } = this;
    const isNew = head.version === 0;
    head.summary = kind.summarise(this.match);
    const tookNoStep = !isNew && !this.hasChangedState;
    if (tookNoStep && JSON.stringify(head) === JSON.stringify(base.head)) return change;

    const isPlayed = isPlay(base.head, head);
    for (const seat of head.seats) {
      if (!isNew && hidesChange(kind, base, head, seat.side)) {
        seat.hiddenChanges = (seat.hiddenChanges ?? 0) + 1;
        seat.updatedAt ??= head.updatedAt;
      } else if (isPlayed) {
        seat.updatedAt = undefined;
      }
    }
    head.version++;
    if (isPlayed) head.updatedAt = this.date ?? Date.now();
    indexSeats(change, record, isNew ? undefined : base.head, head);
    const { id } = record;
    const row = this.isAbandoned ? hiddenHeadRow(id, head.version) : toHeadRow(id, head);
    return writeChunk(change, id, this.recorder.take())
      .putNextVersion(HeadRow, row)
      .insert(ReportRow, this.reports)
      .announce(id);
  }
}
