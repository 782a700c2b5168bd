import { GALAXY } from '../../../src/engine/galaxy/definition.js';
import { Match } from '../../../src/engine/match.js';
import { planMatch } from '../../../src/engine/new-match.js';
import { runToEnd } from '../../../src/engine/steps.js';
import { clockOf } from '../../../src/server/galaxies/clock/clock-of.js';
import { Draft } from '../../../src/server/saves/store/draft.js';
import { arena } from '../../e2e/galaxy/arena.js';

/** A galaxy between two people, changed through drafts. No server is behind it, so the test sets the time. */
export class TimedDuel {
  now = 0;
  /** How long a request waits in the game's queue. */
  queueMs = 0;
  /** How long a cycle takes to run. */
  cycleMs = 0;

  constructor(clock, origin = 'new') {
    const setup = { opponent: { kind: 'player' }, clock };
    const world = { map: arena(), maxCycles: 20_000 };
    this.record = { rulesVersion: 1, setup, world, origin: { kind: origin } };
    const { state, seats, clockState } = Match.begin(GALAXY, planMatch(GALAXY, this.record));
    this.state = state;
    this.head = { step: 0, at: 0, dueAt: null, seats, clockState };
    clockOf(this.#draft()).update();
  }

  /** Makes one change at a time of the test's choosing, as the store would. */
  async at(now, change = () => {}) {
    this.now = now;
    const draft = this.#draft();
    await change(clockOf(draft));
    clockOf(draft).update();
  }

  /** Runs whatever is due at this time, as `DueGames` would. */
  poll(now) {
    const { dueAt } = this.head;
    return this.at(now, (clock) => dueAt !== null && dueAt <= now && clock.onDue(dueAt));
  }

  #draft() {
    const base = { ...this };
    const now = () => this.now + this.cycleMs * (this.state.cycle - base.head.at);
    const clock = { now, timeOfDay: (time) => time };
    const draft = new Draft(
      GALAXY,
      base,
      clock,
      { runSteps: runToEnd },
      {},
      this.now - this.queueMs,
    );
    this.head = draft.head;
    return draft;
  }
}
