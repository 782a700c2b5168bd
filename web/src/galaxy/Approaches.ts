import type { Galaxy, Report, ReportData } from '../api/types.js';
import type { LiveGame } from '../game/LiveGame.js';
import { Store } from '../ui/Store.js';

/** An enemy fleet that was reported, in cycle `at`, to be bound for a planet of the player's. */
export type Approach = ReportData['fleet.approaching'] & { at: number };

/**
 * Remembers where enemy fleets were heading. Under fog a state leaves out the fleets that are out of
 * sight, so this follows the reports, which also outlast a reload.
 */
export class Approaches {
  readonly expected = new Store<Approach[]>([]);

  private constructor(private readonly game: Store<Galaxy>) {
    game.subscribe(() => this.keepExpected(this.expected.get()));
  }

  static async load({ game, seat }: LiveGame<Galaxy>): Promise<Approaches> {
    const approaches = new Approaches(game);
    if (game.get().visibility === 'fog') {
      const { items } = await seat.newestReports({ type: ['fleet.approaching'], limit: 500 });
      for (const report of items.toReversed()) approaches.note(report);
    }
    return approaches;
  }

  note({ at, data }: Report): void {
    if (data.type !== 'fleet.approaching' || this.game.get().visibility !== 'fog') return;
    const others = this.expected.get().filter(({ fleetId }) => fleetId !== data.fleetId);
    this.keepExpected([...others, { ...data, at }]);
  }

  private keepExpected(approaches: Approach[]): void {
    this.expected.set(approaches.filter((each) => isExpected(each, this.game.get())));
  }
}

/** A fleet is expected until it is due, or is seen to go elsewhere. */
function isExpected({ at, fleetId, planetId, arrivesAt }: Approach, { cycle, fleets }: Galaxy) {
  // A report may reach the page before the state of its cycle does.
  if (cycle < at) return true;
  const seen = fleets.find(({ id }) => id === fleetId);
  return seen ? seen.journey?.toPlanetId === planetId : cycle < arrivesAt;
}
