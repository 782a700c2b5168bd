import { EXAMPLE_ROWS } from '../boards/board.dto.js';
import { MAZE_REPORT_TYPES } from '../../engine/maze/index.js';
import { exampleSave } from '../games/files/example-save.js';
import type { GameApi } from '../games/game-api.js';
import { MazeGame } from './dto/maze-game.dto.js';
import { MazeReportPage } from './dto/maze-report.dto.js';
import { MazeSave } from '../../engine/maze/dto/save.dto.js';
import { MAZE } from './maze-kind.js';
import type { MazeTypes } from '../../engine/maze/types.js';
import { turnsAfter } from './past-turns.js';

export const MAZE_API: GameApi<MazeTypes> = {
  kind: MAZE,
  name: 'MazeGame',
  noun: 'maze game',
  tag: 'Maze games',
  view: MazeGame,
  save: MazeSave,
  exampleSave: () =>
    exampleSave(MAZE, {
      side: 'player',
      setup: { name: 'Example', boardId: 'tiny', seed: 7, ghostStrategy: 'pack', startScreen: 1 },
      world: { screens: [EXAMPLE_ROWS], seed: 7, startScreen: 1, opening: [] },
    }),
  reportTypes: MAZE_REPORT_TYPES,
  reportPage: MazeReportPage,
  turnsAfter,
};
