import { Build } from '../build.js';
import type { Catalogue } from '../catalogue.js';
import type { Faction } from '../faction.js';
import type { Planet } from '../planet.js';
import type { Item } from '../rules.js';
import type { SightingSnapshot } from '../snapshots/snapshot.js';

/** An enemy's project is shown as `b0`, because its own number would count the enemy's orders. */
const UNNUMBERED = 0;

/** G45: what stood on a planet when a faction last saw it. It is rewritten in place each cycle. */
export class Sighting {
  cycle = -1;
  private mines = 0;
  private factories = 0;
  private defences = 0;
  private defenceDamage = 0;
  private militiaDamage = 0;
  /** The enemy's project, if it had one. */
  private item: Item | null = null;
  private work = 0;

  record(planet: Planet, enemy: Faction, cycle: number): void {
    const { garrison } = planet;
    const project = planet.controller === enemy ? planet.yard.project : null;
    this.cycle = cycle;
    this.mines = planet.mines;
    this.factories = planet.factories;
    this.defences = garrison.defences;
    this.defenceDamage = garrison.defenceDamage;
    this.militiaDamage = garrison.militiaDamage;
    this.item = project ? project.item : null;
    this.work = project ? project.work : 0;
  }

  /** The project is left out once the enemy has lost the planet, since that is known to end it (G15). */
  copyTo(planet: Planet, enemy: Faction): void {
    const { garrison } = planet;
    planet.mines = this.mines;
    planet.factories = this.factories;
    garrison.defences = this.defences;
    garrison.defenceDamage = this.defenceDamage;
    garrison.militiaDamage = this.militiaDamage;
    if (this.item && planet.owner === enemy) {
      planet.yard.project = new Build(UNNUMBERED, this.item, this.work);
    }
  }

  snapshot(): SightingSnapshot {
    return {
      cycle: this.cycle,
      buildings: [this.mines, this.factories, this.defences],
      damage: [this.defenceDamage, this.militiaDamage],
      project: this.item && [this.item.id, this.work],
    };
  }

  restore({ cycle, buildings, damage, project }: SightingSnapshot, catalogue: Catalogue): void {
    this.cycle = cycle;
    [this.mines, this.factories, this.defences] = buildings;
    [this.defenceDamage, this.militiaDamage] = damage;
    this.item = project && catalogue.item(project[0])!;
    this.work = project?.[1] ?? 0;
  }
}
