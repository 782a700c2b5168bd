import type { Maze } from './maze.js';

const ENDINGS = { playing: '', won: '   You won!', lost: '   You lost.' };

/** The drawn board over a line of figures (M24). */
export function mazeText(maze: Maze): string {
  const figures = `Score: ${maze.score}   Screen: ${maze.screen} of ${maze.screenCount}   Lives: ${maze.lives}`;
  return `${maze.draw().join('\n')}\n${figures}${ENDINGS[maze.status]}\n`;
}
