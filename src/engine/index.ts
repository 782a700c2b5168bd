// The entry point `starmaze/engine`. Each name here is promised for good.
export type { Faction, Order } from './galaxy/index.js';
export type { Move } from './maze/index.js';
export { Refusal } from './refusal.js';
export { type Board, readBoard } from './maze/board/board.js';
export {
  createGalaxy,
  type Galaxy,
  type GalaxySettings,
  type GalaxyView,
  loadGalaxy,
} from './galaxy/library.js';
export {
  createMaze,
  loadMaze,
  type Maze,
  type MazeSettings,
  type MazeView,
} from './maze/library.js';
export { mazeFromView } from './maze/from-view.js';
