import type { LockstepState, Readiness } from '../../../engine/galaxy/clock.js';
import type { Faction } from '../../../engine/galaxy/index.js';
import type { GalaxyTypes } from '../../../engine/galaxy/types.js';
import type { Draft } from '../../saves/store/draft.js';

/** Lock-step without turns: a cycle runs as soon as every person is ready for it. */
export class LockstepClock {
  constructor(
    private readonly draft: Draft<GalaxyTypes>,
    private readonly clockState: LockstepState,
  ) {}

  /** Readiness is never lowered, so a repeat that comes late does no harm. */
  async advance(faction: Faction, { untilCycle, stopOnReport }: Readiness): Promise<void> {
    const { draft, clockState } = this;
    if (untilCycle < clockState.ready[faction].untilCycle) return;
    clockState.ready[faction] = { untilCycle, stopOnReport };
    while (!draft.state.winner && draft.match.waitingFor.length === 0) {
      const known = draft.reports.length;
      await draft.run(draft.match.advance());
      this.stopOnReports(draft.reports.slice(known));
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
    const { match } = this.draft;
    const [late] = match.waitingFor;
    if (late) match.apply(late, { type: 'resign', reason: 'timeout' });
  }

  /**
   * Each person has the full timeout in each cycle, and it runs only while the other is waiting for
   * them. An order that ends the other's readiness therefore gives neither person more or less time.
   */
  update(): void {
    const { clockState } = this;
    const { head, state, match, now } = this.draft;
    const people = head.seats.filter((seat) => seat.kind === 'person');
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
    const { waitingFor } = match;
    const late = waitingFor.length === 1 ? waitingFor[0] : undefined;
    if (turn.late && head.dueAt !== null) {
      if (turn.late === late) return;
      turn.msLeft[turn.late] = head.dueAt - now;
    }
    turn.late = late;
    head.dueAt = late ? now + turn.msLeft[late] : null;
  }
}
