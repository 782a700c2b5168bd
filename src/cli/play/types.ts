import type { Schemas } from '../../client/index.js';

export type MazeGame = Schemas['MazeGame'];
export type Turn = Schemas['Turn'];
export type Move = Turn['move'];
export type Point = Schemas['Point'];
