import type {
  Direction,
  Maze,
  MazeEvent,
  MazeSetup,
  MazeStatus,
  Move,
} from '../engine/maze/index.js';
import type { MazeGame, MazeGameSetup } from './dto/maze-game.dto.js';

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
  command: MoveCommand | { type: 'resign' };
  event: MazeEvent;
  side: 'player';
  terms: object;
  summary: {
    status: MazeStatus;
    boardId: string;
    ghostStrategy: string;
    moveCount: number;
    screen: number;
    screenCount: number;
    score: number;
    lives: number;
  };
  view: MazeGame;
}
