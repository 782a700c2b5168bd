import type { Point } from '../input/point.dto.js';

export type Tile = 'empty' | 'wall' | 'cookie' | 'portal';

const SYMBOLS = ' #*&';
const TILES = ['empty', 'wall', 'cookie', 'portal'] as const;
const [EMPTY, WALL, COOKIE, PORTAL] = [0, 1, 2, 3];

/** The walls, cookies and portals of one screen. A cell is the number `y * width + x`. */
export class Terrain {
  readonly width: number;
  readonly height: number;
  readonly size: number;
  /**
   * `steps[4 * cell + direction]` is the cell that a step leads into, with wrapping (M12),
   * or `cell` itself when a wall is in the way (M11). Copies share it until a wall appears.
   */
  steps: Uint16Array;
  private readonly tiles: Uint8Array;
  private openPortals: readonly number[];
  private cookieCount: number;
  private drawnRows: readonly string[];
  private knownLayoutKey: string | undefined;

  /** Reads the rows of a screen, or copies another terrain. */
  constructor(source: readonly string[] | Terrain) {
    const rows = source instanceof Terrain ? source.rows : source;
    this.width = rows[0]!.length;
    this.height = rows.length;
    this.size = this.width * this.height;
    this.drawnRows = rows;
    if (source instanceof Terrain) {
      this.tiles = source.tiles.slice();
      this.steps = source.steps;
      this.cookieCount = source.cookieCount;
      this.openPortals = source.openPortals;
      this.knownLayoutKey = source.knownLayoutKey;
      return;
    }
    this.tiles = new Uint8Array(this.size);
    this.steps = new Uint16Array(4 * this.size);
    const symbols = rows.join('');
    for (let cell = 0; cell < this.size; cell++) this.tiles[cell] = SYMBOLS.indexOf(symbols[cell]!);
    for (let cell = 0; cell < this.size; cell++) this.linkSteps(cell);
    this.cookieCount = this.cellsWith('cookie').length;
    this.openPortals = this.cellsWith('portal');
    this.wallUpLonePortal();
  }

  /** A change makes a new list, so a list that was returned earlier stays as it was. */
  get rows(): readonly string[] {
    return this.drawnRows;
  }

  /** In reading order. There are none, or at least two. */
  get portals(): readonly number[] {
    return this.openPortals;
  }

  /** Equal for two terrains exactly when they have the same walls and open portals. */
  get layoutKey(): string {
    return (this.knownLayoutKey ??= this.drawnRows.join('\n').replaceAll('*', ' '));
  }

  get cookiesLeft(): number {
    return this.cookieCount;
  }

  tileAt(cell: number): Tile {
    return TILES[this.tiles[cell]!]!;
  }

  hasCookie(cell: number): boolean {
    return this.tiles[cell] === COOKIE;
  }

  hasPortal(cell: number): boolean {
    return this.tiles[cell] === PORTAL;
  }

  cellsWith(tile: Tile): number[] {
    const code = TILES.indexOf(tile);
    const cells = [];
    for (let cell = 0; cell < this.size; cell++) if (this.tiles[cell] === code) cells.push(cell);
    return cells;
  }

  cellOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  pointOf(cell: number): Point {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  eatCookie(cell: number): void {
    this.change(cell, EMPTY);
    this.cookieCount--;
  }

  /** The portal that somebody entered becomes an empty cell (M13, M15). */
  spendPortal(cell: number): void {
    this.change(cell, EMPTY);
    this.openPortals = this.openPortals.filter((portal) => portal !== cell);
    this.knownLayoutKey = undefined;
    this.wallUpLonePortal();
  }

  /** The last portal left becomes a wall (M14). */
  private wallUpLonePortal(): void {
    if (this.openPortals.length !== 1) return;
    const cell = this.openPortals[0]!;
    this.openPortals = [];
    this.change(cell, WALL);
    this.steps = this.steps.slice();
    for (let direction = 0; direction < 4; direction++)
      this.linkSteps(this.beside(cell, direction));
  }

  private change(cell: number, code: number): void {
    const { x, y } = this.pointOf(cell);
    this.tiles[cell] = code;
    this.drawnRows = this.drawnRows.with(y, withSymbol(this.drawnRows[y]!, x, SYMBOLS[code]!));
  }

  private linkSteps(cell: number): void {
    for (let direction = 0; direction < 4; direction++) {
      const next = this.beside(cell, direction);
      this.steps[4 * cell + direction] = this.tiles[next] === WALL ? cell : next;
    }
  }

  private beside(cell: number, direction: number): number {
    const { width, size } = this;
    if (direction < 2) return (cell + (direction === 0 ? size - width : width)) % size;
    const x = cell % width;
    return cell - x + ((x + (direction === 2 ? width - 1 : 1)) % width);
  }
}

export function withSymbol(row: string, x: number, symbol: string): string {
  return row.slice(0, x) + symbol + row.slice(x + 1);
}
