import { Problem } from '../../server/errors/problem.js';
import { newSeed } from '../new-seed.js';
import type { MazeGameRequest, MazeGameSetup } from '../../server/maze-games/dto/maze-game.dto.js';

export const DEFAULT_BOARD_ID = 'classic';

/** Fills in a request's defaults, and checks it against its board. */
export function resolveSetup(
  request: MazeGameRequest,
  board: { id: string; name: string; screens: readonly unknown[] },
): MazeGameSetup {
  const { name = board.name, seed = newSeed(), ghostStrategy = 'pack', startScreen = 1 } = request;
  if (startScreen > board.screens.length) {
    const detail = `startScreen must be at most ${board.screens.length}, the board's last screen`;
    throw Problem.invalid({ pointer: '/startScreen', detail });
  }
  return { name, boardId: board.id, seed, ghostStrategy, startScreen };
}
