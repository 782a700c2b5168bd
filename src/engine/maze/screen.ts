import type { Random } from '../random.js';
import { DIRECTIONS, type Direction } from './moves.js';
import { startCells } from './placement.js';
import { canReachAllCookies } from './reach.js';
import { type Terrain, withSymbol } from './terrain.js';
import { PLAYER } from './turn.js';

/** What came of a step that no wall blocked. */
interface Step {
  /** The portal that the mover went through. */
  entrance?: number;
  /** The ghost that now shares the player's cell. */
  catcher?: number;
  ateCookie?: boolean;
}

/** The screen in play: its terrain, who stands where, and the rules of a step (M10 to M17). */
export class Screen {
  private reachable: boolean | undefined;

  /** @param standing the cell of each actor, by actor number */
  constructor(
    readonly terrain: Terrain,
    private standing: number[],
  ) {}

  get cells(): readonly number[] {
    return this.standing;
  }

  get ghostCount(): number {
    return this.standing.length - 1;
  }

  /** Ordinary steps can be walked back, so the answer is kept until one is made that cannot. */
  get cookiesReachable(): boolean {
    return (this.reachable ??= canReachAllCookies(this.terrain, this.standing[PLAYER]!));
  }

  isOpen(actor: number, direction: Direction): boolean {
    return this.ahead(actor, direction) !== this.standing[actor];
  }

  /** The way must be open. `luck` is asked for only when a portal's exit has to be drawn. */
  step(actor: number, direction: Direction, luck: () => Random): Step {
    const { terrain } = this;
    const cell = this.ahead(actor, direction);
    if (terrain.tileAt(this.standing[actor]!) === 'wall') this.reachable = undefined;
    this.standing[actor] = cell;

    const catcher = this.catcherAfter(actor);
    if (catcher !== undefined) return { catcher };
    if (terrain.hasPortal(cell)) {
      this.standing[actor] = luck().pick(terrain.portals.filter((portal) => portal !== cell));
      terrain.spendPortal(cell);
      this.reachable = undefined;
      return { entrance: cell, catcher: this.catcherAfter(actor) };
    }
    const ateCookie = actor === PLAYER && terrain.hasCookie(cell);
    if (ateCookie) terrain.eatCookie(cell);
    return { ateCookie };
  }

  /** M18 */
  placeAgain(): void {
    this.standing = startCells(this.terrain, this.ghostCount);
    this.reachable = undefined;
  }

  /** A ghost is drawn over the player whom it has caught. */
  draw(): string[] {
    const rows = [...this.terrain.rows];
    this.standing.forEach((cell, actor) => {
      const { x, y } = this.terrain.pointOf(cell);
      rows[y] = withSymbol(rows[y]!, x, actor === PLAYER ? '@' : '%');
    });
    return rows;
  }

  private ahead(actor: number, direction: Direction): number {
    return this.terrain.steps[4 * this.standing[actor]! + DIRECTIONS.indexOf(direction)]!;
  }

  private catcherAfter(mover: number): number | undefined {
    const player = this.standing[PLAYER]!;
    if (mover !== PLAYER) return this.standing[mover] === player ? mover : undefined;
    const ghost = this.standing.indexOf(player, PLAYER + 1);
    return ghost < 0 ? undefined : ghost;
  }
}
