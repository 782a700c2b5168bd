export { CLASSIC } from './classic.js';
export {
  MAZE_END_REASONS,
  MAZE_REPORT_TYPES,
  MAZE_STATUSES,
  type MazeEvent,
  type MazeReportData,
  type MazeReportType,
  type MazeStatus,
} from './events.js';
export type { GhostStrategy } from './ghosts/ghost-strategy.js';
export { GHOST_STRATEGIES, ghostStrategies, type GhostStrategyName } from './ghosts/strategies.js';
export { Maze, type MazeSetup } from './maze.js';
export { DIRECTIONS, MOVES, type Direction, type Move } from './moves.js';
export { reportOf } from './reports.js';
export { Round } from './round.js';
export type { MazeSnapshot } from './snapshot.js';
export { ACTORS, TURN_EFFECTS, TURN_OUTCOMES } from './turn.js';
