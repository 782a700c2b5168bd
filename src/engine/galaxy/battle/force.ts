import type { Garrison } from '../garrison.js';
import { Squadron } from '../squadron.js';
import type { Role } from './engagement.js';

/** One side of a battle. Fighting damages what it was made from: `copy()` it for a forecast. */
export class Force {
  /** @param squadrons in the order in which they take hits */
  constructor(
    readonly role: Role,
    readonly squadrons: readonly Squadron[],
    readonly garrison: Garrison | null = null,
  ) {}

  get shipCount(): number {
    return this.squadrons.reduce((count, squadron) => count + squadron.ships.length, 0);
  }

  get endurance(): number {
    const ofShips = this.squadrons.reduce((sum, squadron) => sum + squadron.endurance, 0);
    return ofShips + (this.garrison?.endurance ?? 0);
  }

  get isStanding(): boolean {
    return this.endurance > 0;
  }

  /** G29, G30, G34: the endurance that it takes from the other side in a round. */
  get power(): number {
    let ofShips = 0;
    for (const { attack, defence } of this.squadrons) {
      ofShips += this.role === 'attacker' ? attack : defence;
    }
    return this.garrison?.powerWith(ofShips) ?? ofShips;
  }

  /** G34: ships first, then defences, then the militia. */
  takeHits(damage: number): void {
    for (const squadron of this.squadrons) damage = squadron.takeHits(damage);
    this.garrison?.takeHits(damage);
  }

  copy(): Force {
    const squadrons = this.squadrons.map(
      ({ ships }) => new Squadron(ships.map((ship) => ({ ...ship }))),
    );
    return new Force(this.role, squadrons, this.garrison?.copy());
  }
}
