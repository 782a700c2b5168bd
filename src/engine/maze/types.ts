import type { EarlyEndReason } from '../early-end.js';
import type { TimersState } from '../turn-timers.js';
import type { MazeAction } from './dto/moves.dto.js';
import type { MazeGameSetup } from './dto/setup.dto.js';
import type { MazeEvent } from './events.js';
import type { Maze, MazeSetup } from './maze.js';
import type { Direction, Move } from './moves.js';
import type { Side } from './seats.js';
import type { summariseMaze, viewMaze } from './view.js';

/**
 * The player's move with the replies of built-in ghosts, or an answer of the ghosts' seat. With the
 * directions kept, a replay needs no strategy.
 */
export type TurnsCommand = ({ type: 'move'; move: Move } | { type: 'ghosts' }) & {
  ghosts: Direction[];
};

export interface MazeTypes {
  setup: MazeGameSetup;
  /** `opening` is what built-in ghosts did before the player's first turn. */
  world: MazeSetup & { opening: Direction[] };
  state: Maze;
  side: Side;
  action: MazeAction;
  command: TurnsCommand | { type: 'resign' } | { type: 'end'; reason: EarlyEndReason };
  event: MazeEvent;
  /** `catches` has the `moveCount` of each catch that the ghosts' bot has made. */
  clockState: { maxMoves?: number; timers?: TimersState<Side>; catches?: number[] };
  clockView: { forfeitAt?: string };
  summary: ReturnType<typeof summariseMaze>;
  view: ReturnType<typeof viewMaze>;
}
