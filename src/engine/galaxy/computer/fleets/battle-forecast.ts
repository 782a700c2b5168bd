import type { Role } from '../../battle/engagement.js';
import { fightToTheEnd } from '../../battle/fight.js';
import { Force } from '../../battle/force.js';
import type { Faction } from '../../faction.js';
import type { Garrison } from '../../garrison.js';
import type { Planet } from '../../planet.js';
import { type Ship, Squadron } from '../../squadron.js';

/** Predicts a battle at one planet, and finds the ships that would win it. */
export class BattleForecast {
  /**
   * The enemy's strength by Lanchester's square law, as the root of power × endurance. It is quick
   * to compare and sizes a force, but only `isWonBy` decides.
   */
  readonly resistance: number;
  private readonly role: Role;
  private readonly ourGarrison: Garrison | null;
  private readonly foe: Force;

  /** @param extraDefences added to the planet's defences for the forecast; it may be negative */
  constructor(
    planet: Pick<Planet, 'controller' | 'garrison'>,
    faction: Faction,
    foes: readonly Squadron[],
    extraDefences = 0,
  ) {
    const garrison = extraDefences === 0 ? planet.garrison : planet.garrison.copy();
    if (extraDefences !== 0) garrison.defences += extraDefences;
    const isOurs = planet.controller === faction;
    this.role = isOurs ? 'defender' : 'attacker';
    this.ourGarrison = isOurs ? garrison : null;
    this.foe = new Force(isOurs ? 'attacker' : 'defender', foes, isOurs ? null : garrison);
    // A unit fires at full power until it falls, so a few large ones outfight many small ones.
    const units = Math.max(1, this.foe.shipCount + (isOurs ? 0 : garrison.defences));
    this.resistance = Math.sqrt(this.foe.power * this.foe.endurance * (1 + 1 / units));
  }

  /** Plays the battle on copies, with the game's own battle code. */
  isWonBy(ships: readonly Ship[]): boolean {
    const ours = new Force(this.role, [new Squadron(ships)], this.ourGarrison).copy();
    return fightToTheEnd(ours, this.foe.copy()).winner === 'attacker';
  }

  /** The fewest of `ships` (sorted largest first) that win at the given odds, or null if even all would not. */
  forceFrom(ships: readonly Ship[], odds: number): Ship[] | null {
    const needed = this.resistance * odds;
    const force = new Squadron([]);
    const wouldDo = (ship: Ship) => this.strengthOf(force, ship) >= needed;
    if (this.ourGarrison && this.strengthOf(force) >= needed && this.isWonBy([])) return [];
    for (const ship of ships) {
      if (wouldDo(ship)) {
        const enough = [...force.ships, ships.findLast(wouldDo)!];
        if (this.isWonBy(enough)) return enough;
        return this.isWonBy(ships) ? [...ships] : null;
      }
      force.add([ship]);
    }
    return null;
  }

  /** The strength of `force` and one `extra` ship by the square law, with our garrison if we defend. */
  strengthOf(force: Squadron, extra?: Ship): number {
    const figure = this.role === 'attacker' ? 'attack' : 'defence';
    const ofShips = force[figure] + (extra?.type[figure] ?? 0);
    const power = this.ourGarrison?.powerWith(ofShips) ?? ofShips;
    const endurance =
      force.endurance + (extra?.endurance ?? 0) + (this.ourGarrison?.endurance ?? 0);
    return Math.sqrt(power * endurance);
  }
}
