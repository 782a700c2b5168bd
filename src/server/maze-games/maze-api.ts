import { MAZE } from '../../engine/maze/definition.js';
import { MAZE_REPORTS } from '../../engine/maze/dto/report.dto.js';
import { EXAMPLE_ROWS } from '../../engine/maze/dto/setup.dto.js';
import type { MazeTypes } from '../../engine/maze/types.js';
import type { FeedApi } from '../games/game-api.js';
import { MazeGame, MazeReport, MazeReportPage } from './dto/maze-game.dto.js';
import { PastTurns } from './past-turns.js';

export const MAZE_API: FeedApi<MazeTypes> = {
  kind: MAZE,
  path: `/v1/${MAZE.collection}`,
  name: 'MazeGame',
  noun: 'maze game',
  tag: 'Maze games',
  view: MazeGame,
  example: {
    setup: { name: 'Example', boardId: 'tiny', seed: 7, ghostStrategy: 'pack', startScreen: 1 },
    world: { screens: [EXAMPLE_ROWS], seed: 7, startScreen: 1, opening: [] },
  },
  fork: { examples: { 'From the start': { at: 0, name: 'Second try' } } },
  report: MazeReport,
  reportTypes: Object.keys(MAZE_REPORTS),
  reportPage: MazeReportPage,
  turns: PastTurns,
};
