/** One seat's time. */
interface Timer {
  /** What was left of its bank when the turn began. */
  bankMs: number;
  /** How long its turn took. It is missing until the seat has ended its turn. */
  usedMs?: number;
  /** How many turns it has had, and how long they took in all. */
  total: { turns: number; ms: number };
}

/** The stored state of `TurnTimers`. Times are those of the caller's clock, in milliseconds. */
export interface TimersState<Side extends string> {
  turnMs: number;
  /** When the turn began. It is null until the timers are first started. */
  startedAt: number | null;
  seats: Record<Side, Timer>;
}

export interface TimeLimits {
  turnTimeoutSeconds?: number;
  bankSeconds?: number;
}

/** Timers with full banks that have yet to start, or nothing if time is not limited. */
export function newTimers<Side extends string>(
  sides: readonly Side[],
  { turnTimeoutSeconds, bankSeconds }: TimeLimits,
): TimersState<Side> | undefined {
  if (turnTimeoutSeconds === undefined && bankSeconds === undefined) return undefined;
  const toMs = (seconds = 0) => Math.round(seconds * 1000);
  const newTimer = (): Timer => ({ bankMs: toMs(bankSeconds), total: { turns: 0, ms: 0 } });
  const seats = Object.fromEntries(sides.map((side) => [side, newTimer()]));
  return { turnMs: toMs(turnTimeoutSeconds), startedAt: null, seats: seats as Record<Side, Timer> };
}

/** The timers of a game of any kind, if its turns are timed. */
export function timersOf({ clockState }: { clockState: object }): TurnTimers<string> | undefined {
  const { timers } = clockState as { timers?: TimersState<string> };
  return timers && new TurnTimers(timers);
}

/**
 * Times the turns of seats, which may think at the same time. Each has `turnMs` for a turn, and an
 * overrun comes out of its bank. It changes the state that it is given.
 */
export class TurnTimers<Side extends string> {
  constructor(private readonly state: TimersState<Side>) {}

  get startedAt(): number | null {
    return this.state.startedAt;
  }

  get hasStarted(): boolean {
    return this.state.startedAt !== null;
  }

  /** The seats whose timers are running. */
  get running(): Side[] {
    const { seats } = this.state;
    const sides = this.hasStarted ? (Object.keys(seats) as Side[]) : [];
    return sides.filter((side) => seats[side].usedMs === undefined);
  }

  /** When the first running timer runs out, or null if none is running. */
  get dueAt(): number | null {
    const deadlines = this.running.map((side) => this.deadlineOf(side));
    return deadlines.length > 0 ? Math.min(...deadlines) : null;
  }

  /** How many turns each seat has had, and how long they took in all. */
  get totals(): Record<string, Timer['total']> {
    const timers = Object.entries<Timer>(this.state.seats);
    return Object.fromEntries(timers.map(([side, { total }]) => [side, total]));
  }

  /** When a timer last started or stopped. */
  get changedAt(): number {
    return (this.state.startedAt ?? 0) + this.longestUsedMs;
  }

  /** Takes the last turn's overruns out of the banks, and starts the timers of the sides on turn. */
  startTurn(time: number, onTurn: readonly Side[]): void {
    for (const [side, timer] of Object.entries<Timer>(this.state.seats)) {
      timer.bankMs -= Math.max(0, (timer.usedMs ?? 0) - this.state.turnMs);
      timer.usedMs = onTurn.includes(side as Side) ? undefined : 0;
    }
    this.state.startedAt = time;
  }

  /** Stops a timer, unless it has stopped already. */
  stop(side: Side, time: number): void {
    const { startedAt, seats } = this.state;
    const timer = seats[side];
    if (startedAt === null || timer.usedMs !== undefined) return;
    timer.usedMs = Math.max(0, Math.min(time, this.deadlineOf(side)) - startedAt);
    timer.total = { turns: timer.total.turns + 1, ms: timer.total.ms + timer.usedMs };
  }

  /** The running seats that have no time left at `time`. */
  spentBy(time: number): Side[] {
    return this.running.filter((side) => this.deadlineOf(side) <= time);
  }

  /** What was left of a seat's turn and bank together at `changedAt`. */
  msLeft(side: Side): number {
    const { turnMs, seats } = this.state;
    return Math.max(0, turnMs + seats[side].bankMs - (seats[side].usedMs ?? this.longestUsedMs));
  }

  /** When a seat's time runs out, unless it ends its turn first. */
  deadlineOf(side: Side): number {
    const { startedAt, turnMs, seats } = this.state;
    return (startedAt ?? Infinity) + turnMs + seats[side].bankMs;
  }

  private get longestUsedMs(): number {
    return Math.max(...Object.values<Timer>(this.state.seats).map(({ usedMs = 0 }) => usedMs));
  }
}
