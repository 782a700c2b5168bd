import { DIRECTIONS, type Direction } from './moves.js';
import { startCells } from './placement.js';
import { canReachAllCookies } from './reach.js';
import { Terrain, withSymbol } from './terrain.js';
import { PLAYER } from './turn.js';

/** The result of a step that no wall blocked. */
interface Step {
  /** The portal that the mover went through. */
  entrance?: number;
  /** The ghost that now shares the player's cell. */
  catcher?: number;
  ateCookie?: boolean;
}

/** Picks the portal that a character comes out on. The exits are cells, in reading order. */
export type ChooseExit = (exits: readonly number[]) => number;

/** The screen in play: its terrain, who stands where, and the rules of a step (M10 to M17). */
export class Screen {
  private reachable: boolean | undefined;

  /** @param positions the cell of each actor, by actor number */
  constructor(
    readonly terrain: Terrain,
    private positions: number[],
  ) {}

  get cells(): readonly number[] {
    return this.positions;
  }

  get ghostCount(): number {
    return this.positions.length - 1;
  }

  /** The result is cached until a step that cannot be undone: through a portal, or off a wall. */
  get cookiesReachable(): boolean {
    return (this.reachable ??= canReachAllCookies(this.terrain, this.positions[PLAYER]!));
  }

  clone(): Screen {
    const copy = new Screen(new Terrain(this.terrain), [...this.positions]);
    copy.reachable = this.reachable;
    return copy;
  }

  isOpen(actor: number, direction: Direction): boolean {
    return this.ahead(actor, direction) !== this.positions[actor];
  }

  /** No wall may block the step. `chooseExit` is called only when the mover goes through a portal. */
  step(actor: number, direction: Direction, chooseExit: ChooseExit): Step {
    const { terrain } = this;
    const cell = this.ahead(actor, direction);
    if (terrain.tileAt(this.positions[actor]!) === 'wall') this.reachable = undefined;
    this.positions[actor] = cell;

    const catcher = this.catcherAfter(actor);
    if (catcher !== undefined) return { catcher };
    if (terrain.hasPortal(cell)) {
      this.positions[actor] = chooseExit(terrain.portals.filter((portal) => portal !== cell));
      terrain.spendPortal(cell);
      this.reachable = undefined;
      return { entrance: cell, catcher: this.catcherAfter(actor) };
    }
    const ateCookie = actor === PLAYER && terrain.hasCookie(cell);
    if (ateCookie) terrain.eatCookie(cell);
    return { ateCookie };
  }

  /** Puts everyone back on a start cell, after a lost life (M18). */
  placeAgain(): void {
    this.positions = startCells(this.terrain, this.ghostCount);
    this.reachable = undefined;
  }

  /** A ghost is drawn over the player whom it has caught. */
  draw(): string[] {
    const rows = [...this.terrain.rows];
    this.positions.forEach((cell, actor) => {
      const { x, y } = this.terrain.pointOf(cell);
      rows[y] = withSymbol(rows[y]!, x, actor === PLAYER ? '@' : '%');
    });
    return rows;
  }

  private ahead(actor: number, direction: Direction): number {
    return this.terrain.steps[4 * this.positions[actor]! + DIRECTIONS.indexOf(direction)]!;
  }

  private catcherAfter(mover: number): number | undefined {
    const player = this.positions[PLAYER]!;
    if (mover !== PLAYER) return this.positions[mover] === player ? mover : undefined;
    const ghost = this.positions.indexOf(player, PLAYER + 1);
    return ghost < 0 ? undefined : ghost;
  }
}
