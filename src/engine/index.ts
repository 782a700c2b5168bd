// The entry point `starmaze/engine`. Each name here is promised for good.

export type { Faction, Order } from './galaxy/index.js';
export {
  createGalaxy,
  type Galaxy,
  galaxyFromView,
  type GalaxySettings,
  type GalaxyView,
  loadGalaxy,
} from './galaxy/library.js';
export { type Board, readBoard } from './maze/board/board.js';
export type { Direction, Move } from './maze/index.js';
export {
  createMaze,
  loadMaze,
  type Maze,
  mazeFromView,
  type MazeSettings,
  type MazeView,
} from './maze/library.js';
export { MazeState } from './maze/maze-state.js';
export { Refusal } from './refusal.js';
