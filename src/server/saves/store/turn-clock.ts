import { FACTIONS, type Faction } from '../../../engine/galaxy/index.js';
import { Problem } from '../../errors/problem.js';
import { TurnTimers } from '../../../engine/turn-timers.js';
import { giveWay } from '../../runtime/scheduler.js';
import { endEarly, isWaiting, runCycle, type GalaxyDraft } from '../../../engine/galaxy/play.js';
import type { TurnsState } from '../../../engine/galaxy/clock.js';

/** Lock-step in turns: the galaxy runs from stop to stop, once every person has ended their turn. */
export class TurnClock {
  private readonly timers?: TurnTimers<Faction>;

  constructor(
    private readonly draft: GalaxyDraft,
    private readonly clockState: TurnsState,
  ) {
    this.timers = clockState.timers && new TurnTimers(clockState.timers);
  }

  get nextStop(): number {
    const { cyclesPerTurn } = this.clockState;
    return (Math.floor(this.draft.state.cycle / cyclesPerTurn) + 1) * cyclesPerTurn;
  }

  hasEndedTurn(faction: Faction): boolean {
    return this.clockState.ready[faction].untilCycle > this.draft.state.cycle;
  }

  /** Call it before a person's orders. It refuses them if that person's turn has ended. */
  beforeOrders(faction: Faction): void {
    if (this.hasEndedTurn(faction)) {
      const detail = `you have ended your turn, and can give orders again at cycle ${this.nextStop}`;
      throw new Problem('turn-ended', detail);
    }
    this.startTimersOnce();
  }

  /** Ends a person's turn, unless `untilCycle` has been reached. The last to do so runs the cycles. */
  async advance(faction: Faction, { untilCycle }: { untilCycle: number }): Promise<void> {
    const { draft, timers, nextStop } = this;
    if (untilCycle <= draft.state.cycle || this.hasEndedTurn(faction)) return;
    this.startTimersOnce();
    // The time that the request spent in the game's queue is not charged, since the opponent's
    // requests may have held it up.
    if (timers?.spentBy(draft.receivedAt).includes(faction)) {
      this.onDue();
      return;
    }
    timers?.stop(faction, draft.receivedAt);
    this.clockState.ready[faction] = { untilCycle: nextStop };

    const people = draft.head.seats.filter(({ kind }) => kind === 'person');
    if (!people.every(({ side }) => this.hasEndedTurn(side))) return;
    while (!draft.state.winner && draft.state.cycle < nextStop) {
      await runCycle(draft);
      await giveWay(draft.caller);
    }
    if (!draft.state.winner) this.startTimers();
  }

  /** The seat whose time ran out first forfeits. If both ran out at once, the war is a draw. */
  onDue(): void {
    const { timers } = this;
    const dueAt = timers?.dueAt ?? null;
    if (!timers || dueAt === null) return;
    const late = timers.spentBy(dueAt);
    this.stopTimers(dueAt);
    endEarly(this.draft, {
      reason: 'timeout',
      winner: FACTIONS.find((side) => !late.includes(side)),
    });
  }

  /** A new galaxy's timers start when its seats are taken. A copy's wait for its first command. */
  update(): void {
    const { head, record, state, receivedAt } = this.draft;
    if (state.winner) this.stopTimers(receivedAt);
    else if (record.origin.kind === 'new' && !isWaiting(head.seats)) this.startTimersOnce();
    head.dueAt = this.timers?.dueAt ?? null;
  }

  private startTimersOnce(): void {
    if (!this.timers?.hasStarted) this.startTimers();
  }

  /** The clock is read anew, so that nobody is charged for the cycles that have just run. */
  private startTimers(): void {
    const time = this.draft.readClock();
    this.timers?.startTurn(time);
    for (const { side, kind } of this.draft.head.seats) {
      if (kind === 'computer') this.timers?.stop(side, time);
    }
  }

  private stopTimers(time: number): void {
    for (const { side } of this.draft.head.seats) this.timers?.stop(side, time);
  }
}
