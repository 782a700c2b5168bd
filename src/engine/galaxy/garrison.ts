import type { Constants } from './rules.js';
import { repairOf } from './squadron.js';

/** G30, G34: what fights for a planet from the ground, which is its defences and its militia. */
export class Garrison {
  /** Hits fall on one defence until it is destroyed, so no more than one is ever damaged. */
  defenceDamage = 0;
  militiaDamage = 0;
  readonly maxMilitiaEndurance: number;

  constructor(
    private readonly constants: Constants,
    private readonly planetSize: number,
    public defences: number,
  ) {
    this.maxMilitiaEndurance = planetSize * constants.militiaEndurance;
  }

  get maxDefenceEndurance(): number {
    return this.defences * this.constants.defenceEndurance;
  }

  get defenceEndurance(): number {
    return this.maxDefenceEndurance - this.defenceDamage;
  }

  get militiaEndurance(): number {
    return this.maxMilitiaEndurance - this.militiaDamage;
  }

  get endurance(): number {
    return this.defenceEndurance + this.militiaEndurance;
  }

  get isDamaged(): boolean {
    return this.defenceDamage > 0 || this.militiaDamage > 0;
  }

  get defencePower(): number {
    return this.defences * this.constants.defencePower;
  }

  /** G36: a militia at zero does not fire. */
  get militiaPower(): number {
    return this.militiaEndurance > 0 ? this.planetSize * this.constants.militiaPower : 0;
  }

  /** G34: the power of the whole side, when ships of `shipPower` fight beside this garrison. */
  powerWith(shipPower: number): number {
    const percent = 100 + this.defences * this.constants.defenceBonusPercent;
    return Math.floor((shipPower * percent) / 100) + this.defencePower + this.militiaPower;
  }

  takeHits(damage: number): void {
    const onDefences = Math.min(damage, this.defenceEndurance);
    const worn = this.defenceDamage + onDefences;
    this.defences -= Math.floor(worn / this.constants.defenceEndurance);
    this.defenceDamage = worn % this.constants.defenceEndurance;
    this.militiaDamage += Math.min(damage - onDefences, this.militiaEndurance);
  }

  repair(): void {
    const { defenceEndurance, repairPercent } = this.constants;
    const militiaRepair = repairOf(this.maxMilitiaEndurance, repairPercent);
    this.defenceDamage -= Math.min(this.defenceDamage, repairOf(defenceEndurance, repairPercent));
    this.militiaDamage -= Math.min(this.militiaDamage, militiaRepair);
  }

  /** If a defence is damaged, that is the one to be demolished. */
  demolishDefence(): void {
    this.defences--;
    this.defenceDamage = 0;
  }

  copy(): Garrison {
    const copy = new Garrison(this.constants, this.planetSize, this.defences);
    copy.defenceDamage = this.defenceDamage;
    copy.militiaDamage = this.militiaDamage;
    return copy;
  }
}
