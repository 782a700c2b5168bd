export { CLASSIC } from './classic.js';
export { MAZE_END_REASONS, MAZE_STATUSES } from './events.js';
export type { GhostStrategy } from './ghosts/ghost-strategy.js';
export { GHOST_STRATEGIES, ghostStrategies } from './ghosts/strategies.js';
export { Maze, type MazeSetup } from './maze.js';
export { DIRECTIONS, MOVES, type Direction, type Move } from './moves.js';
export { reportOf } from './reports.js';
export { Round } from './round.js';
