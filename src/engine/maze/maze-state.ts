import type { Point } from '../input/point.dto.js';
import { faultAt, InvalidInput } from '../refusal.js';
import { checkPosition, firstToMove, type MazePosition, mazeAt } from './from-view.js';
import { distanceCache } from './ghosts/distance-cache.js';
import { UNREACHABLE } from './ghosts/distances.js';
import type { Maze } from './maze.js';
import { DIRECTIONS, type Move } from './moves.js';
import type { Actor } from './turn.js';

/** One position of one screen, to search from one character's turn at a time. It never changes. */
export class MazeState {
  private constructor(private readonly maze: Maze) {}

  /** `toMove` is a name such as `ghost2`, or a list whose first counts. Default: whoever is on turn. */
  static fromView(view: MazePosition, options?: { toMove?: string | readonly string[] }) {
    const position = checkPosition(view);
    const toMove = firstToMove(options?.toMove ?? view.toMove);
    // The seed decides nothing, since `successors` chooses each portal's exit.
    return new MazeState(mazeAt(position, { seed: 0 }, toMove).state);
  }

  /** Whose turn it is. It is `player` once play is over. */
  get toMove(): Actor {
    return this.maze.actor;
  }

  get score(): number {
    return this.maze.score;
  }

  get lives(): number {
    return this.maze.lives;
  }

  get player(): Point {
    return this.maze.player;
  }

  /** Where the ghosts stand, from `ghost1` on. */
  get ghosts(): Point[] {
    return this.maze.ghosts;
  }

  get cookies(): Point[] {
    const { terrain } = this.maze;
    return terrain.cellsWith('cookie').map((cell) => terrain.pointOf(cell));
  }

  /** Whether the screen is cleared or the last life is lost. */
  get isOver(): boolean {
    return this.maze.endReason !== null;
  }

  /** It is equal for equal states, so it serves as the key of a `Map`. */
  get key(): string {
    const { actor, turnOrder, score, lives, player, ghosts, rows } = this.maze;
    return JSON.stringify([actor, turnOrder, score, lives, player, ghosts, rows]);
  }

  /**
   * The player's open directions and `pass`, or all four directions for a ghost, which may walk
   * into a wall and then loses its turn (M11). Once play is over there is none.
   */
  legalMoves(): Move[] {
    return this.toMove === 'player' ? this.maze.legalMoves : [...DIRECTIONS];
  }

  /** What may follow a legal move. A portal gives one state for each exit, in reading order. */
  successors(move: Move): [probability: number, after: MazeState][] {
    const legal = this.legalMoves();
    // If play is over, the maze itself refuses the move.
    if (!this.isOver && !legal.includes(move)) {
      throw new InvalidInput(faultAt('/move', `must be one of ${legal.join(', ')} here`));
    }
    const states: MazeState[] = [];
    // The first play finds out how many exits there are.
    let outcomes = 1;
    const chooseExit = (exits: readonly number[]) => {
      outcomes = exits.length;
      return exits[states.length]!;
    };
    while (states.length < outcomes) {
      const maze = this.maze.clone();
      maze.play(move, { chooseExit });
      states.push(new MazeState(maze));
    }
    return states.map((state) => [1 / outcomes, state]);
  }

  /**
   * The fewest steps between two cells, with wrapping, or `Infinity` if there is no way. A way may
   * start or end on a portal, but never leads through one. Each new `a` costs one search of the
   * board, so in a loop keep `a` fixed and vary `b`.
   */
  distance(a: Point, b: Point): number {
    const { terrain } = this.maze;
    let [start, end] = [this.cellOf('/a', a), this.cellOf('/b', b)];
    // M15: a character can stand on a wall, from which there is a way out and none in.
    if (terrain.tileAt(end) === 'wall') [start, end] = [end, start];
    const steps = distanceCache.from(terrain, start, false)[end]!;
    return steps === UNREACHABLE ? Infinity : steps;
  }

  /** The board, with `@` for the player and `%` for a ghost. */
  toString(): string {
    return this.maze.draw().join('\n');
  }

  private cellOf(pointer: string, point: Point): number {
    const { terrain } = this.maze;
    const { x, y } = Object(point) as Point;
    const isWhole = Number.isInteger(x) && Number.isInteger(y);
    if (isWhole && terrain.rows[y]?.[x] !== undefined) return terrain.cellOf(point);
    const board = `this ${terrain.width} x ${terrain.height} board`;
    throw new InvalidInput(faultAt(pointer, `must be an {x, y} on ${board}`));
  }
}
