import { Galaxy, RULES } from '../../../src/engine/galaxy/index.js';
import { clockOf, initialClockState } from '../../../src/server/galaxies/clock/clocks.js';
import { RequestContext } from '../../../src/server/runtime/request-context.js';
import { arena } from '../../e2e/galaxy/arena.js';

/** Stands in for the draft of a duel. No server is behind it, so the test sets the time. */
export class FakeDraft {
  state = new Galaxy({ map: arena(), rules: RULES, maxCycles: 20_000 });
  reports = [];
  now = 0;
  /** How long a request waits in the game's queue. */
  queueMs = 0;
  /** How long a cycle takes to run. */
  cycleMs = 0;
  #workMs = 0;
  caller = new RequestContext();

  constructor(setting, origin = 'new') {
    this.record = {
      origin: { kind: origin },
      setup: { opponent: { kind: 'player' }, clock: setting },
    };
    const seats = ['red', 'blue'].map((side) => ({ side, kind: 'person' }));
    this.head = { clockState: initialClockState(setting), seats, dueAt: null };
    clockOf(this).update();
  }

  get receivedAt() {
    return this.now - this.queueMs;
  }

  readClock() {
    return this.now + this.#workMs;
  }

  seat(side) {
    return this.head.seats.find((seat) => seat.side === side);
  }

  tick() {
    this.#workMs += this.cycleMs;
    this.state.runCycle();
  }

  /** It keeps no journal. */
  played() {}

  /** It dates nothing. */
  backdate() {}

  /** Makes one change at a time of the test's choosing, as the store would. */
  async at(now, change = () => {}) {
    this.now = now;
    this.#workMs = 0;
    await change(clockOf(this));
    clockOf(this).update();
  }

  /** Runs whatever is due at this time, as `DueGames` would. */
  poll(now) {
    const { dueAt } = this.head;
    return this.at(now, (clock) => dueAt !== null && dueAt <= now && clock.onDue(dueAt));
  }
}
