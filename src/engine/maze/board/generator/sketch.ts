import type { Random } from '../../../random.js';
import { lanes } from './lanes.js';
import { type Corridor, Lattice } from './lattice.js';

/** The share of corridors that the sketch tries to close. The rest leave crossroads to dodge at. */
const CLOSING_PERCENT = 80;
const MAX_PORTAL_PAIRS = 4;
const CELLS_PER_PORTAL_PAIR = 20;
const CELLS_PER_TUNNEL = 24;

/** One random screen in the making: solid wall, into which a mirrored maze is cut. */
export class Sketch {
  private readonly cells: string[][];
  private readonly xs: number[];
  private readonly ys: number[];
  private readonly lattice: Lattice;

  constructor(
    private readonly size: number,
    private readonly random: Random,
  ) {
    this.cells = Array.from({ length: size }, () => new Array<string>(size).fill('#'));
    this.xs = lanes(size, random);
    this.ys = lanes(size, random);
    this.lattice = new Lattice(this.xs.length, this.ys.length);
  }

  draw(): string[] {
    this.placePortals();
    this.cutCorridors();
    this.cutTunnels();
    return this.cells.map((row) => row.join(''));
  }

  /**
   * A portal is a door in a closed corridor. No cookie depends on it, and whether it ends up
   * as an empty cell or as a wall (M14, M15), it leaves no dead end.
   */
  private placePortals(): void {
    let pairs = Math.min(Math.ceil(this.size / CELLS_PER_PORTAL_PAIR), MAX_PORTAL_PAIRS);
    for (const corridor of this.random.shuffled(this.lattice.leftCorridors)) {
      const { left, top, right, bottom } = this.bounds(corridor);
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const isDoor = right - left + bottom - top === 2;
      const hasTwin = 2 * x < this.size - 1;
      if (!isDoor || !hasTwin || !this.lattice.tryToClose(corridor)) continue;
      this.paint(x, y, '&');
      if (--pairs === 0) return;
    }
  }

  private cutCorridors(): void {
    for (const corridor of this.random.shuffled(this.lattice.leftCorridors)) {
      if (this.random.chance(CLOSING_PERCENT)) this.lattice.tryToClose(corridor);
      if (!this.lattice.isOpen(corridor)) continue;
      const { left, top, right, bottom } = this.bounds(corridor);
      for (let y = top; y <= bottom; y++) {
        for (let x = left; x <= right; x++) this.paint(x, y, '*');
      }
    }
  }

  /** Every lane ends at a junction beside the outer wall, so a gap there always leads somewhere. */
  private cutTunnels(): void {
    const count = Math.ceil(this.size / CELLS_PER_TUNNEL);
    for (const y of this.random.shuffled(this.ys.slice(1, -1)).slice(0, count)) {
      this.paint(0, y, ' ');
    }
    const leftLanes = this.xs.slice(1, Math.ceil(this.xs.length / 2));
    for (const x of this.random.shuffled(leftLanes).slice(0, Math.ceil(count / 2))) {
      this.paint(x, 0, ' ');
      this.paint(x, this.size - 1, ' ');
    }
  }

  private bounds([from, to]: Corridor): Record<'left' | 'top' | 'right' | 'bottom', number> {
    const columns = this.xs.length;
    return {
      left: this.xs[from % columns]!,
      top: this.ys[Math.floor(from / columns)]!,
      right: this.xs[to % columns]!,
      bottom: this.ys[Math.floor(to / columns)]!,
    };
  }

  /** Paints a cell and its mirror image. */
  private paint(x: number, y: number, cell: string): void {
    this.cells[y]![x] = cell;
    this.cells[y]![this.size - 1 - x] = cell;
  }
}
