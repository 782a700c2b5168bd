import { Change } from '../../database/change.js';
import { Problem } from '../../http/problems/problem.js';
import { HeadRow, hiddenHeadRow, toHeadRow } from '../entities/head.entity.js';
import { ReportRow } from '../entities/report.entity.js';
import type { GameKind } from '../game-kind.js';
import type { Game, GameRecord, GameTypes, Head, Seat } from '../game.js';
import { Chronicle } from '../history/chronicle.js';
import { writeStretch } from '../history/write-stretch.js';
import { hasRoomForCommand, indexSeats, MAX_COMMANDS, tallyCommand } from '../seats.js';

/**
 * A change to a game in the making. It has its own copy of the head, and gathers the rows to write.
 * The engine's state is too costly to copy for every move, so it is changed in place.
 */
export class Draft<T extends GameTypes> implements Game<T> {
  readonly record: GameRecord<T>;
  readonly head: Head<T>;
  state: T['state'];
  readonly change = new Change();
  readonly reports: ReportRow[] = [];
  private readonly chronicle: Chronicle<T>;

  /** @param now the time of the change, in `Uptime` */
  constructor(
    private readonly kind: GameKind<T>,
    private readonly base: Game<T>,
    readonly now: number,
  ) {
    this.record = base.record;
    const { seats, terms } = base.head;
    this.head = { ...base.head, seats: seats.map((seat) => ({ ...seat })), terms: copyOf(terms) };
    this.state = base.state;
    this.chronicle = new Chronicle(kind, base.head.step);
  }

  /** Whether giving up now would leave the game that this began from out of step with the disk. */
  get hasSpoiltBase(): boolean {
    return this.state === this.base.state && this.head.step !== this.base.head.step;
  }

  get isAbandoned(): boolean {
    return this.head.seats.every((seat) => seat.playerId === null);
  }

  seat(side: T['side']): Seat<T['side']> {
    const seat = this.head.seats.find((candidate) => candidate.side === side);
    if (!seat) throw new Error(`the game has no seat ${side}`);
    return seat;
  }

  /** Goes on with a copy of the state, for work that may well be thrown away. One copy is enough. */
  detach(): void {
    if (this.state !== this.base.state) return;
    this.state = this.kind.restore(this.record, copyOf(this.kind.snapshot(this.state)));
  }

  refuseIfOver(): void {
    if (this.kind.isOver(this.state)) throw new Problem('game-over', 'this game has ended');
  }

  /** Call it before playing any command but a resignation. */
  refuseIfFull(seat: Seat): void {
    if (hasRoomForCommand(seat, this.head.seats.length)) return;
    const limit = seat.commands < MAX_COMMANDS ? 'a save file' : `${MAX_COMMANDS} commands`;
    throw new Problem('limit-reached', `this seat has filled ${limit}; it can still resign`);
  }

  /** Takes note of a command that has just been played on `state`, and of what came of it. */
  played(seat: Seat<T['side']>, command: T['command'], events: T['event'][]): void {
    const entry = { ...command, at: this.head.at, side: seat.side };
    tallyCommand(seat, this.chronicle.noteCommand(entry, this.state));
    this.stepped(events);
  }

  tick(): void {
    const events = this.kind.tick?.(this.state) ?? [];
    this.chronicle.noteStep(this.state);
    this.stepped(events);
  }

  /** Adds the events to the feeds of the people whom they concern. */
  report(events: T['event'][]): void {
    for (const event of events) {
      for (const { side, type, text, data } of this.kind.reportsOf(event, this.state)) {
        const seat = this.seat(side);
        if (seat.playerId === null) continue;
        const place = { gameId: this.record.id, side, seq: ++seat.reports };
        this.reports.push({ ...place, type, at: this.head.at, time: Date.now(), text, data });
      }
    }
  }

  /** Completes `change`. If the game is as it was, nothing is added and the version stays. */
  seal(): Change {
    const { kind, record, head, change } = this;
    const isNew = head.version === 0;
    kind.settle?.(this);
    head.summary = kind.summarise(this.state, head.seats, record.setup);
    const stoodStill = !isNew && head.step === this.base.head.step;
    if (stoodStill && JSON.stringify(head) === JSON.stringify(this.base.head)) return change;

    head.version++;
    head.updatedAt = Date.now();
    indexSeats(change, record, isNew ? undefined : this.base.head, head);
    const { id } = record;
    const row = this.isAbandoned ? hiddenHeadRow(id, head.version) : toHeadRow(id, head);
    return writeStretch(change, id, this.chronicle.take())
      .putNextVersion(HeadRow, row)
      .insert(ReportRow, this.reports)
      .announce(id);
  }

  private stepped(events: T['event'][]): void {
    this.head.step = this.chronicle.step;
    this.head.at = this.kind.momentOf(this.state);
    this.report(events);
  }
}

/** For plain data, this is several times as fast as `structuredClone`. */
const copyOf = <V>(value: V): V => JSON.parse(JSON.stringify(value)) as V;
