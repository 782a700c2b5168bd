import { Galaxy, RULES } from '../../src/engine/galaxy/index.js';
import { clockOf, openingTerms } from '../../src/galaxies/clock/clocks.js';
import { arena } from '../e2e/galaxy/arena.js';

/** Two people at a galaxy with no server behind it, so a test says what time it is. */
export class Table {
  state = new Galaxy({ map: arena(), rules: RULES, maxCycles: 20_000 });
  record = { setup: { opponent: { kind: 'player' } } };
  reports = [];
  now = 0;

  constructor(setting) {
    const seats = ['red', 'blue'].map((side) => ({ side, kind: 'person' }));
    this.head = { terms: openingTerms(setting), seats, dueAt: null };
    clockOf(this).settle();
  }

  tick() {
    this.state.runCycle();
  }

  /** It keeps no journal. */
  played() {}

  /** Makes one change at a time of the test's choosing, as the store would. */
  async at(now, change = () => {}) {
    this.now = now;
    await change(clockOf(this));
    clockOf(this).settle();
  }

  /** What `CycleService` does when it looks at this time. */
  attend(now) {
    const { dueAt } = this.head;
    return this.at(now, (clock) => dueAt !== null && dueAt <= now && clock.fallDue(dueAt));
  }
}
