import type { Faction } from '../../engine/galaxy/index.js';
import { giveWay } from '../../runtime/give-way.js';
import { metrics } from '../../runtime/metrics.js';
import { isWaiting, runCycle, type GalaxyDraft } from '../play.js';

/** A late galaxy catches up by this much of its own time a turn, so overload slows all alike. */
const CATCH_UP_MS = 1000;

/** Time lost beyond this is not made up for. */
const MAX_BACKLOG_MS = 3000;

export interface RealtimeTerms {
  mode: 'realtime';
  secondsPerCycle: number;
  paused: boolean;
  pauseRequestedBy?: Faction;
  speedRequest?: { faction: Faction; secondsPerCycle: number };
}

/** Cycles that pass by themselves. Between two people, it takes both to slow or stop them. */
export class RealtimeClock {
  constructor(
    private readonly draft: GalaxyDraft,
    private readonly terms: RealtimeTerms,
  ) {}

  get isPaused(): boolean {
    return this.terms.paused;
  }

  pause(faction: Faction): void {
    const { terms } = this;
    if (terms.paused) return;
    terms.paused = this.isAgreed(faction, terms.pauseRequestedBy);
    terms.pauseRequestedBy = terms.paused ? undefined : faction;
  }

  /** It also withdraws, or turns down, a request to pause. */
  resume(): void {
    this.terms.paused = false;
    this.terms.pauseRequestedBy = undefined;
  }

  /** Asking for the present speed withdraws, or turns down, a request for another. */
  setSpeed(faction: Faction, secondsPerCycle: number): void {
    const { terms } = this;
    const asked = terms.speedRequest;
    terms.speedRequest = undefined;
    if (secondsPerCycle === terms.secondsPerCycle) return;
    if (
      this.isAgreed(faction, asked?.secondsPerCycle === secondsPerCycle ? asked.faction : undefined)
    ) {
      terms.secondsPerCycle = secondsPerCycle;
      this.draft.head.dueAt = null;
    } else {
      terms.speedRequest = { faction, secondsPerCycle };
    }
  }

  /** Each due time is counted from the last, not from when that cycle ran, so nothing drifts. */
  async fallDue(dueAt: number): Promise<void> {
    const { draft, periodMs } = this;
    metrics.cycleLagSeconds.observe((draft.now - dueAt) / 1000);
    const last = Math.min(draft.now, dueAt + CATCH_UP_MS - 1);
    let next = dueAt;
    for (; next <= last && !draft.state.winner; next += periodMs) {
      await giveWay();
      runCycle(draft);
    }
    draft.head.dueAt = Math.max(next, draft.now - MAX_BACKLOG_MS);
  }

  settle(): void {
    const { head, state, now } = this.draft;
    head.running = !this.terms.paused && !state.winner;
    const ticks = head.running && !isWaiting(head.seats);
    head.dueAt = ticks ? (head.dueAt ?? now + this.periodMs) : null;
  }

  private get periodMs(): number {
    return Math.round(this.terms.secondsPerCycle * 1000);
  }

  private isAgreed(faction: Faction, earlierAsker?: Faction): boolean {
    const others = this.draft.head.seats.filter(
      (seat) => seat.kind === 'person' && seat.side !== faction,
    );
    return others.every((seat) => seat.side === earlierAsker);
  }
}
