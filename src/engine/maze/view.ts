import type { MazeGameSetup } from './dto/setup.dto.js';
import type { Maze } from './maze.js';
import { ghostsToMove, type Side } from './seats.js';
import type { Actor } from './turn.js';

/** What a list shows of a maze. */
export function summariseMaze(maze: Maze, { seed, boardId, ghostStrategy }: MazeGameSetup) {
  const { status, endReason, moveCount, screen, screenCount, score, lives } = maze;
  return {
    status,
    endReason,
    seed,
    boardId,
    ghostStrategy,
    moveCount,
    screen,
    screenCount,
    score,
    lives,
  };
}

/** The fields of a maze's view that do not depend on its being saved. */
export function viewMaze(maze: Maze, setup: MazeGameSetup, you: Side) {
  const seats: { you?: Side; toMove?: Actor[] } | undefined = maze.setup.ghostsHaveSeat
    ? { you, toMove: ghostsToMove(maze) }
    : undefined;
  return Object.assign(summariseMaze(maze, setup), seats, {
    setup,
    cookiesLeft: maze.cookiesLeft,
    cookiesReachable: maze.cookiesReachable,
    legalMoves: maze.legalMoves,
    turnOrder: maze.turnOrder,
    player: maze.player,
    ghosts: maze.ghosts,
    rows: maze.rows,
  });
}
