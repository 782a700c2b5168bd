// The entry point `starmaze/engine`. Each name here is promised for good.
export type { Faction, Order } from '../../engine/galaxy/index.js';
export type { Move } from '../../engine/maze/index.js';
export { Refusal } from '../../engine/refusal.js';
export { type Board, readBoard } from './board.js';
export {
  createGalaxy,
  type Galaxy,
  type GalaxySettings,
  type GalaxyView,
  loadGalaxy,
} from './galaxy.js';
export { createMaze, loadMaze, type Maze, type MazeSettings, type MazeView } from './maze.js';
export { mazeFromView } from './maze-from-view.js';
