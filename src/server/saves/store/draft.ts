import { Change } from '../../database/change.js';
import { gameOver, Problem } from '../../errors/problem.js';
import type { Caller } from '../../runtime/caller.js';
import { HeadRow, hiddenHeadRow, toHeadRow } from '../entities/head.entity.js';
import { ReportRow } from '../entities/report.entity.js';
import type { GameClock } from '../game-clock.js';
import type { GameRules } from '../../../engine/definition.js';
import { MAX_COMMANDS } from '../game.js';
import type { Game, GameRecord, GameTypes, Head, Seat } from '../game.js';
import { JournalRecorder } from '../history/journal-recorder.js';
import { writeChunk } from '../history/write-chunk.js';
import { indexSeats } from '../seat-index.js';
import { countCommand, hasRoomForCommand } from '../seats.js';

interface SeatReport<T extends GameTypes> {
  side: T['side'];
  type: string;
  text: string;
  data: object;
}

/** What it takes to change and save one kind of game. `GameKind` adds the rest. */
export interface DraftKind<T extends GameTypes> extends GameRules<T> {
  isOver(state: T['state']): boolean;
  reportsOf(event: T['event'], state: T['state']): SeatReport<T>[];
  summarise(state: T['state'], seats: Seat<T['side']>[], setup: T['setup']): T['summary'];
  /** Whether a seat must not learn of a change. By default every seat learns of every change. */
  hidesChange?(draft: Draft<T>, side: T['side']): boolean;
  /** Runs at the end of every change, to set `dueAt` and `running` to match the new state. */
  updateClock?(draft: Draft<T>): void;
  /** Roughly how many bytes of memory a loaded game takes. */
  estimateBytes(game: Game<T>): number;
}

/**
 * A change to a game that is not yet saved. It copies the head, and collects the rows to write.
 * The engine's state is too costly to copy for every move, so it is changed in place.
 */
export class Draft<T extends GameTypes> implements Game<T> {
  readonly record: GameRecord<T>;
  readonly head: Head<T>;
  state: T['state'];
  /** The `GameClock` time at which work on the change began. */
  readonly now: number;
  readonly change = new Change();
  readonly reports: ReportRow[] = [];
  private readonly recorder: JournalRecorder<T>;
  private readonly wasOver: boolean;
  /** The time of day to put on reports and on the head, if it is not the present one. */
  private date?: number;

  /**
   * @param caller whom long work on the draft is charged to
   * @param receivedAt the `GameClock` time at which the request joined the game's queue
   */
  constructor(
    readonly kind: DraftKind<T>,
    readonly base: Game<T>,
    private readonly clock: Pick<GameClock, 'now' | 'timeOfDay'>,
    readonly caller: Caller,
    readonly receivedAt = clock.now(),
  ) {
    this.now = clock.now();
    this.record = base.record;
    const { seats, clockState } = base.head;
    this.head = {
      ...base.head,
      seats: seats.map((seat) => ({ ...seat })),
      clockState: copyOf(clockState),
    };
    this.state = base.state;
    this.wasOver = kind.isOver(base.state);
    this.recorder = new JournalRecorder(kind, base.head.step);
  }

  /** True once this draft has changed the cached state. If it is not committed, evict the game. */
  get hasChangedCachedState(): boolean {
    return this.state === this.base.state && this.head.step !== this.base.head.step;
  }

  /** True once every person has deleted the game, unless it has a host. */
  get isAbandoned(): boolean {
    const hasPlayer = ({ seats }: Head<T>) => seats.some((seat) => seat.playerId !== null);
    return !this.head.host && hasPlayer(this.base.head) && !hasPlayer(this.head);
  }

  get endsGame(): boolean {
    return !this.wasOver && this.kind.isOver(this.state);
  }

  /** The `GameClock` time at this instant. After long work it is well past `now`. */
  readClock(): number {
    return this.clock.now();
  }

  /** Dates what follows by the `GameClock` time at which it was due, however late it runs. */
  backdate(time: number): void {
    this.date = Math.max(this.clock.timeOfDay(time), this.base.head.updatedAt);
  }

  seat(side: T['side']): Seat<T['side']> {
    const seat = this.head.seats.find((candidate) => candidate.side === side);
    if (!seat) throw new Error(`the game has no seat ${side}`);
    return seat;
  }

  /** Switches to a private copy of the state, so that the work can be dropped at no cost. */
  detach(): void {
    if (this.state !== this.base.state) return;
    this.state = this.kind.restore(this.record, copyOf(this.kind.snapshot(this.state)));
  }

  refuseIfOver(): void {
    if (this.kind.isOver(this.state)) throw gameOver();
  }

  /** Call it before playing any command but one that ends the game. */
  refuseIfFull(seat: Seat): void {
    if (hasRoomForCommand(seat, this.head.seats.length)) return;
    const limit = seat.commands < MAX_COMMANDS ? 'a save file' : `${MAX_COMMANDS} commands`;
    throw new Problem('limit-reached', `this seat has filled ${limit}; it can still resign`);
  }

  /** Journals a command that has just been played on `state`, and reports its events. */
  played(seat: Seat<T['side']>, command: T['command'], events: T['event'][]): void {
    const entry = Object.assign({}, command, { at: this.head.at, side: seat.side });
    countCommand(seat, this.recorder.recordCommand(entry, this.state));
    this.stepped(events);
  }

  tick(): void {
    const events = this.kind.tick?.(this.state) ?? [];
    this.recorder.recordStep(this.state);
    this.stepped(events);
  }

  /** Adds the events to the feeds of the people whom they concern. */
  report(events: T['event'][]): void {
    const gameId = this.record.id;
    const { at } = this.head;
    for (const event of events) {
      for (const { side, type, text, data } of this.kind.reportsOf(event, this.state)) {
        const seat = this.seat(side);
        if (seat.playerId === null) continue;
        const time = this.date ?? Date.now();
        this.reports.push({ gameId, side, seq: ++seat.reports, type, at, time, text, data });
      }
    }
  }

  /** Completes `change`. If the game is as it was, nothing is added and the version stays. */
  finish(): Change {
    const { kind, record, head, change } = this;
    const isNew = head.version === 0;
    kind.updateClock?.(this);
    head.summary = kind.summarise(this.state, head.seats, record.setup);
    const tookNoStep = !isNew && head.step === this.base.head.step;
    if (tookNoStep && JSON.stringify(head) === JSON.stringify(this.base.head)) return change;

    for (const seat of head.seats) {
      if (!isNew && kind.hidesChange?.(this, seat.side)) {
        seat.hiddenChanges = (seat.hiddenChanges ?? 0) + 1;
        seat.updatedAt ??= head.updatedAt;
      } else {
        seat.updatedAt = undefined;
      }
    }
    head.version++;
    head.updatedAt = this.date ?? Date.now();
    indexSeats(change, record, isNew ? undefined : this.base.head, head);
    const { id } = record;
    const row = this.isAbandoned ? hiddenHeadRow(id, head.version) : toHeadRow(id, head);
    return writeChunk(change, id, this.recorder.take())
      .putNextVersion(HeadRow, row)
      .insert(ReportRow, this.reports)
      .announce(id);
  }

  private stepped(events: T['event'][]): void {
    this.head.step = this.recorder.step;
    this.head.at = this.kind.momentOf(this.state);
    this.report(events);
  }
}

/** For plain data, this is several times as fast as `structuredClone`. */
const copyOf = <V>(value: V): V => JSON.parse(JSON.stringify(value)) as V;
