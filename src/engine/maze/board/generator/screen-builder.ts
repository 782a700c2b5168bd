import type { Random } from '../../../random.js';
import { corridorPositions } from './corridor-positions.js';
import { type Corridor, CorridorGrid } from './corridor-grid.js';

/** The share of corridors to try to close. The rest leave crossroads where the player can dodge. */
const CLOSING_PERCENT = 80;
const MAX_PORTAL_PAIRS = 4;
const CELLS_PER_PORTAL_PAIR = 20;
const CELLS_PER_TUNNEL = 24;

/** Builds one random screen, by cutting a mirrored maze into solid wall. */
export class ScreenBuilder {
  private readonly cells: string[][];
  private readonly xs: number[];
  private readonly ys: number[];
  private readonly grid: CorridorGrid;

  constructor(
    private readonly size: number,
    private readonly random: Random,
  ) {
    this.cells = Array.from({ length: size }, () => new Array<string>(size).fill('#'));
    this.xs = corridorPositions(size, random);
    this.ys = corridorPositions(size, random);
    this.grid = new CorridorGrid(this.xs.length, this.ys.length);
  }

  draw(): string[] {
    this.placePortals();
    this.cutCorridors();
    this.cutTunnels();
    return this.cells.map((row) => row.join(''));
  }

  /**
   * A portal takes the place of the one wall in a closed corridor. So no cookie depends on it, and
   * it leaves no dead end, whether it later becomes an empty cell or a wall.
   */
  private placePortals(): void {
    let pairs = Math.min(Math.ceil(this.size / CELLS_PER_PORTAL_PAIR), MAX_PORTAL_PAIRS);
    for (const corridor of this.random.shuffled(this.grid.leftCorridors)) {
      const { left, top, right, bottom } = this.bounds(corridor);
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const isOneWallThick = right - left + bottom - top === 2;
      const hasMirrorImage = 2 * x < this.size - 1;
      if (!isOneWallThick || !hasMirrorImage || !this.grid.tryToClose(corridor)) continue;
      this.paint(x, y, '&');
      if (--pairs === 0) return;
    }
  }

  private cutCorridors(): void {
    for (const corridor of this.random.shuffled(this.grid.leftCorridors)) {
      if (this.random.chance(CLOSING_PERCENT)) this.grid.tryToClose(corridor);
      if (!this.grid.isOpen(corridor)) continue;
      const { left, top, right, bottom } = this.bounds(corridor);
      for (let y = top; y <= bottom; y++) {
        for (let x = left; x <= right; x++) this.paint(x, y, '*');
      }
    }
  }

  /** Each line of corridors ends at a junction by the outer wall, so a gap there leads somewhere. */
  private cutTunnels(): void {
    const count = Math.ceil(this.size / CELLS_PER_TUNNEL);
    for (const y of this.random.shuffled(this.ys.slice(1, -1)).slice(0, count)) {
      this.paint(0, y, ' ');
    }
    const leftColumns = this.xs.slice(1, Math.ceil(this.xs.length / 2));
    for (const x of this.random.shuffled(leftColumns).slice(0, Math.ceil(count / 2))) {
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
