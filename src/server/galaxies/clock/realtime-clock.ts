import type { RealtimeState } from '../../../engine/galaxy/clock.js';
import type { Faction } from '../../../engine/galaxy/index.js';
import type { GalaxyTypes } from '../../../engine/galaxy/types.js';
import { hasOpenSeat } from '../../../engine/seats.js';
import { metrics } from '../../runtime/metrics.js';
import type { Draft } from '../../saves/store/draft.js';

/** A late galaxy runs at most this much of its backlog in one change, so that others can run too. */
const CATCH_UP_MS = 1000;

/** A galaxy that is later than this skips the rest of the lost time. */
const MAX_BACKLOG_MS = 3000;

/** Runs cycles on a timer. If two people play, both must agree to a pause or a change of speed. */
export class RealtimeClock {
  constructor(
    private readonly draft: Draft<GalaxyTypes>,
    private readonly clockState: RealtimeState,
  ) {}

  get isPaused(): boolean {
    return this.clockState.paused;
  }

  pause(faction: Faction): void {
    const { clockState } = this;
    if (clockState.paused) return;
    clockState.paused = this.isAgreed(faction, clockState.pauseRequestedBy);
    clockState.pauseRequestedBy = clockState.paused ? undefined : faction;
  }

  /** It also withdraws, or turns down, a request to pause. */
  resume(): void {
    this.clockState.paused = false;
    this.clockState.pauseRequestedBy = undefined;
  }

  /** Asking for the present speed withdraws, or turns down, a request for another. */
  setSpeed(faction: Faction, secondsPerCycle: number): void {
    const { clockState } = this;
    const asked = clockState.speedRequest;
    clockState.speedRequest = undefined;
    if (secondsPerCycle === clockState.secondsPerCycle) return;
    if (
      this.isAgreed(faction, asked?.secondsPerCycle === secondsPerCycle ? asked.faction : undefined)
    ) {
      clockState.secondsPerCycle = secondsPerCycle;
      this.draft.head.dueAt = null;
    } else {
      clockState.speedRequest = { faction, secondsPerCycle };
    }
  }

  /** Each due time is counted from the previous due time, so a late cycle delays no later ones. */
  async onDue(dueAt: number): Promise<void> {
    const { draft, periodMs } = this;
    const lateFrom = dueAt + (draft.head.deferredMs ?? 0);
    metrics.cycleLagSeconds.observe(Math.max(0, draft.now - lateFrom) / 1000);
    const last = Math.min(draft.now, lateFrom + CATCH_UP_MS - 1);
    let next = dueAt;
    for (; next <= last && !draft.state.winner; next += periodMs) {
      draft.backdate(next);
      await draft.run(draft.match.advance());
    }
    draft.head.dueAt = Math.max(next, draft.now - MAX_BACKLOG_MS);
  }

  /** Lets the next cycles wait for up to `ms`, so that they share a commit. A slow clock gains nothing. */
  defer(ms: number): void {
    const { head } = this.draft;
    // The first wait is of random length, so that galaxies which start together do not run together.
    const part = head.deferredMs === undefined ? Math.random() : 1;
    head.deferredMs = this.periodMs <= ms ? Math.round(ms * part) : undefined;
  }

  update(): void {
    const { head, state, now } = this.draft;
    head.running = !this.clockState.paused && !state.winner;
    const ticks = head.running && !hasOpenSeat(head.seats);
    if (!ticks || head.dueAt === null) head.deferredMs = undefined;
    head.dueAt = ticks ? (head.dueAt ?? now + this.periodMs) : null;
  }

  private get periodMs(): number {
    return Math.round(this.clockState.secondsPerCycle * 1000);
  }

  private isAgreed(faction: Faction, earlierAsker?: Faction): boolean {
    const others = this.draft.head.seats.filter(
      (seat) => seat.kind === 'person' && seat.side !== faction,
    );
    return others.every((seat) => seat.side === earlierAsker);
  }
}
