import type { Faction, PerFaction } from '../../engine/galaxy/index.js';
import { giveWay } from '../../runtime/give-way.js';
import type { Seat } from '../../saves/game.js';
import { concede, runCycle, type GalaxyDraft } from '../play.js';

export interface Readiness {
  untilCycle: number;
  /** Types of report that end it early. */
  stopOnReport: string[];
}

/** How the two people stand with the turn timeout, in one cycle. */
interface Turn {
  cycle: number;
  /** Who keeps the other waiting, and forfeits when the galaxy falls due. */
  late?: Faction;
  /** What each had left when his time last stopped running. */
  msLeft: PerFaction<number>;
}

export interface LockstepTerms {
  mode: 'lockstep';
  turnTimeoutSeconds?: number;
  ready: PerFaction<Readiness>;
  turn?: Turn;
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
    if (untilCycle <= draft.state.cycle || untilCycle < terms.ready[faction].untilCycle) return;
    terms.ready[faction] = { untilCycle, stopOnReport };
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

  /**
   * Each person has the timeout anew for each cycle, and it runs while only the other is ready. An
   * order that ends the other's readiness so neither passes a deadline on nor puts one off.
   */
  settle(): void {
    const { terms, people, unready } = this;
    const { head, state, now } = this.draft;
    if (terms.turnTimeoutSeconds === undefined || people.length < 2 || state.winner) {
      terms.turn = undefined;
      head.dueAt = null;
      return;
    }
    if (terms.turn?.cycle !== state.cycle) {
      const ms = Math.round(terms.turnTimeoutSeconds * 1000);
      terms.turn = { cycle: state.cycle, msLeft: { red: ms, blue: ms } };
    }
    const { turn } = terms;
    const late = unready.length === 1 ? unready[0]?.side : undefined;
    if (turn.late && head.dueAt !== null) {
      if (turn.late === late) return;
      turn.msLeft[turn.late] = head.dueAt - now;
    }
    turn.late = late;
    head.dueAt = late ? now + turn.msLeft[late] : null;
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
