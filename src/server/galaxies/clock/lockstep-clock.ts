import type { Faction } from '../../../engine/galaxy/index.js';
import { giveWay } from '../../runtime/scheduler.js';
import type { Seat } from '../../saves/game.js';
import { concede, runCycle, type GalaxyDraft } from '../../../engine/galaxy/play.js';
import type { LockstepState, Readiness } from '../../../engine/galaxy/clock.js';

/** Lock-step without turns: a cycle runs as soon as every person is ready for it. */
export class LockstepClock {
  constructor(
    private readonly draft: GalaxyDraft,
    private readonly clockState: LockstepState,
  ) {}

  /** Readiness is never lowered, so a repeat that comes late does no harm. */
  async advance(faction: Faction, { untilCycle, stopOnReport }: Readiness): Promise<void> {
    const { draft, clockState } = this;
    if (untilCycle <= draft.state.cycle || untilCycle < clockState.ready[faction].untilCycle)
      return;
    clockState.ready[faction] = { untilCycle, stopOnReport };
    while (!draft.state.winner && this.unready.length === 0) {
      const known = draft.reports.length;
      await runCycle(draft);
      this.stopOnReports(draft.reports.slice(known));
      await giveWay(draft.caller);
    }
  }

  /** Ends the readiness of whoever asked to be stopped by one of these reports. */
  stopOnReports(reports: { side: string; type: string }[]): void {
    for (const { side, type } of reports) {
      const ready = this.clockState.ready[side as Faction];
      if (ready.stopOnReport.includes(type)) ready.untilCycle = this.draft.state.cycle;
    }
  }

  onDue(): void {
    const [late] = this.unready;
    if (late) concede(this.draft, late, 'timeout');
  }

  /**
   * Each person has the full timeout in each cycle, and it runs only while the other is waiting for
   * them. An order that ends the other's readiness therefore gives neither person more or less time.
   */
  update(): void {
    const { clockState, people, unready } = this;
    const { head, state, now } = this.draft;
    if (clockState.turnTimeoutSeconds === undefined || people.length < 2 || state.winner) {
      clockState.turn = undefined;
      head.dueAt = null;
      return;
    }
    if (clockState.turn?.cycle !== state.cycle) {
      const ms = Math.round(clockState.turnTimeoutSeconds * 1000);
      clockState.turn = { cycle: state.cycle, msLeft: { red: ms, blue: ms } };
    }
    const { turn } = clockState;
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
      ({ side }) => this.clockState.ready[side].untilCycle <= this.draft.state.cycle,
    );
  }
}
