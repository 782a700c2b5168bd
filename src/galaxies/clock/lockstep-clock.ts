import type { Faction, PerFaction } from '../../engine/galaxy/index.js';
import { giveWay } from '../../runtime/give-way.js';
import type { Seat } from '../../saves/game.js';
import { concede, runCycle, type GalaxyDraft } from '../play.js';

export interface Readiness {
  untilCycle: number;
  /** Types of report that end it early. */
  stopOnReport: string[];
}

export interface LockstepTerms {
  mode: 'lockstep';
  turnTimeoutSeconds?: number;
  ready: PerFaction<Readiness>;
  /** The cycle at which the present wait began. */
  waitBeganAt?: number;
}

/** Cycles that pass when every person is ready for them. */
export class LockstepClock {
  constructor(
    private readonly draft: GalaxyDraft,
    private readonly terms: LockstepTerms,
  ) {}

  /** Readiness is never lowered, so a repeat that comes late does no harm. */
  async advance(faction: Faction, { untilCycle, stopOnReport }: Readiness): Promise<void> {
    const { draft, terms } = this;
    if (untilCycle <= draft.state.cycle) return;
    terms.ready[faction] = {
      untilCycle: Math.max(untilCycle, terms.ready[faction].untilCycle),
      stopOnReport,
    };
    while (!draft.state.winner && this.unready.length === 0) {
      const known = draft.reports.length;
      runCycle(draft);
      this.heed(draft.reports.slice(known));
      await giveWay();
    }
  }

  /** Ends the readiness of whoever asked to be stopped by one of these reports. */
  heed(reports: { side: string; type: string }[]): void {
    for (const { side, type } of reports) {
      const ready = this.terms.ready[side as Faction];
      if (ready.stopOnReport.includes(type)) ready.untilCycle = this.draft.state.cycle;
    }
  }

  fallDue(): void {
    const [late] = this.unready;
    if (late) concede(this.draft, late, 'timeout');
  }

  /** The timeout runs while one person is ready and the other is not, anew for each cycle. */
  settle(): void {
    const { draft, terms } = this;
    const { head, state } = draft;
    const isOneKeptWaiting = this.people.length === 2 && this.unready.length === 1 && !state.winner;
    if (terms.turnTimeoutSeconds === undefined || !isOneKeptWaiting) {
      terms.waitBeganAt = undefined;
      head.dueAt = null;
    } else if (terms.waitBeganAt !== state.cycle || head.dueAt === null) {
      terms.waitBeganAt = state.cycle;
      head.dueAt = draft.now + Math.round(terms.turnTimeoutSeconds * 1000);
    }
  }

  private get people(): Seat<Faction>[] {
    return this.draft.head.seats.filter((seat) => seat.kind === 'person');
  }

  private get unready(): Seat<Faction>[] {
    return this.people.filter(
      ({ side }) => this.terms.ready[side].untilCycle <= this.draft.state.cycle,
    );
  }
}
