import type { Item } from './rules.js';

/** An order to build one item: a project once it has started, and queued until then. */
export class Build {
  readonly id: string;

  /** @param serial is lower for older orders (G37) */
  constructor(
    readonly serial: number,
    readonly item: Item,
    public work = 0,
  ) {
    this.id = `b${serial}`;
  }

  /** G15: a project needs work equal to its materials. */
  get workLeft(): number {
    return this.item.materials - this.work;
  }
}
