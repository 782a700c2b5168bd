import type { EarlyEndReason } from '../early-end.js';
import type { Direction, Maze, MazeEvent, MazeSetup, MazeStatus, Move } from './index.js';
import type { TimersState } from '../turn-timers.js';
import type { MazeGame, MazeGameSetup } from '../../server/maze-games/dto/maze-game.dto.js';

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
  command: MoveCommand | { type: 'resign' } | { type: 'end'; reason: EarlyEndReason };
  event: MazeEvent;
  side: 'player';
  /** It is empty unless the game has a host. */
  clockState: { maxMoves?: number; timers?: TimersState<'player'> };
  summary: {
    status: MazeStatus;
    endReason: string | null;
    seed: number;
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
