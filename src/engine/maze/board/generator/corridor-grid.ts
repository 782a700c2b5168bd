/** Two neighbouring junctions, the upper or left one first. */
export type Corridor = readonly [from: number, to: number];

/** Closing a corridor must leave a detour of at most this many corridors, which keeps loops short. */
const MAX_DETOUR = 7;

/**
 * Junctions in rows and columns, numbered row by row, and the corridors between neighbours.
 * All corridors start open. The grid stays connected, free of dead ends, and mirrored left to right.
 */
export class CorridorGrid {
  /** The corridors of the left half and the middle. The others are their mirror images. */
  readonly leftCorridors: Corridor[] = [];
  private readonly exits: Set<number>[];

  constructor(
    private readonly columns: number,
    rows: number,
  ) {
    this.exits = Array.from({ length: columns * rows }, () => new Set());
    for (let junction = 0; junction < columns * rows; junction++) {
      const fromMiddle = 2 * (junction % columns) - (columns - 1);
      if (fromMiddle < 0) this.leftCorridors.push([junction, junction + 1]);
      if (fromMiddle <= 0 && junction < columns * (rows - 1)) {
        this.leftCorridors.push([junction, junction + columns]);
      }
    }
    for (const corridor of this.leftCorridors) this.setOpen(corridor, true);
  }

  isOpen([from, to]: Corridor): boolean {
    return this.exits[from]!.has(to);
  }

  /** Closes a corridor and its mirror image, unless that makes a dead end or a long way round. */
  tryToClose(corridor: Corridor): boolean {
    if (!this.isOpen(corridor)) return false;
    this.setOpen(corridor, false);
    const isAllowed =
      corridor.every((junction) => this.exits[junction]!.size >= 2) && this.hasDetour(corridor);
    if (!isAllowed) this.setOpen(corridor, true);
    return isAllowed;
  }

  private setOpen([from, to]: Corridor, open: boolean): void {
    const mirror = (junction: number) =>
      junction + this.columns - 1 - 2 * (junction % this.columns);
    const link = (a: number, b: number) => {
      this.exits[a]![open ? 'add' : 'delete'](b);
      this.exits[b]![open ? 'add' : 'delete'](a);
    };
    link(from, to);
    link(mirror(from), mirror(to));
  }

  private hasDetour([from, to]: Corridor): boolean {
    // A Map's iterator also visits what is added on the way, so it is the search's queue too.
    const distances = new Map([[from, 0]]);
    for (const [junction, distance] of distances) {
      if (distance === MAX_DETOUR) break;
      for (const next of this.exits[junction]!) {
        if (next === to) return true;
        if (!distances.has(next)) distances.set(next, distance + 1);
      }
    }
    return false;
  }
}
