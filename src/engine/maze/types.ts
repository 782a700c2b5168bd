import type { EarlyEndReason } from '../early-end.js';
import type { TimersState } from '../turn-timers.js';
import type { MovesRequest } from './dto/moves.dto.js';
import type { MazeGameSetup } from './dto/setup.dto.js';
import type { MazeEvent } from './events.js';
import type { Maze, MazeSetup } from './maze.js';
import type { Direction, Move } from './moves.js';
import type { summariseMaze, viewMaze } from './view.js';

/** The player's move and the ghosts' replies. With those kept, a replay needs no strategy. */
interface MoveCommand {
  type: 'move';
  move: Move;
  ghosts: Direction[];
}

export interface MazeTypes {
  setup: MazeGameSetup;
  /** `opening` is what the ghosts did before the player's first turn. */
  world: MazeSetup & { opening: Direction[] };
  state: Maze;
  side: 'player';
  action: MovesRequest;
  command: MoveCommand | { type: 'resign' } | { type: 'end'; reason: EarlyEndReason };
  event: MazeEvent;
  /** It is empty unless the game is a tournament's. */
  clockState: { maxMoves?: number; timers?: TimersState<'player'> };
  clockView: { forfeitAt?: string };
  summary: ReturnType<typeof summariseMaze>;
  view: ReturnType<typeof viewMaze>;
}
