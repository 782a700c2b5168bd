import { groupBy } from '../../group-by.js';
import { isWithin, type Point } from '../geometry.js';

/** Up to this many positions, trying each is quicker than building a grid. */
const FEW = 32;

/** Wider than any map, so that a row and a column make one number. */
const ROW = 2 ** 22;

/** The positions of a faction's travelling fleets in one cycle. Each sees as far as `range`. */
export class Scouts {
  readonly positions: Point[] = [];
  /** The positions by square of side `range`, so that thousands of fleets are not compared in pairs. */
  private grid: Map<number, Point[]> | null = null;

  constructor(private readonly range: number) {}

  see(point: Point): boolean {
    if (this.positions.length <= FEW) return this.anySees(this.positions, point);
    const grid = (this.grid ??= groupBy(this.positions, (each) => this.squareOf(each)));
    const square = this.squareOf(point);
    for (const row of [square - ROW, square, square + ROW]) {
      for (let near = row - 1; near <= row + 1; near++) {
        const positions = grid.get(near);
        if (positions && this.anySees(positions, point)) return true;
      }
    }
    return false;
  }

  private anySees(positions: readonly Point[], point: Point): boolean {
    for (const position of positions) if (isWithin(position, point, this.range)) return true;
    return false;
  }

  private squareOf({ x, y }: Point): number {
    return Math.floor(y / this.range) * ROW + Math.floor(x / this.range);
  }
}
