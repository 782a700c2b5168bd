import { reportOf } from '../../engine/maze/index.js';
import type { GameKind } from '../saves/game-kind.js';
import { gameBase, hideSeed } from '../games/game-view.js';
import { mazeRules } from '../../engine/maze/definition.js';
import type { MazeTypes } from '../../engine/maze/types.js';
import { summariseMaze, viewMaze } from '../../engine/maze/view.js';
import { endEarly, updateMoveClock } from './move-clock.js';
import { keptBytes } from './recent-rounds.js';

export const MAZE: GameKind<MazeTypes> = {
  ...mazeRules,
  path: '/v1/maze-games',

  isOver: (maze) => maze.status !== 'playing',
  resign: (draft, seat) => draft.played(seat, { type: 'resign' }, draft.state.resign()),
  end: endEarly,
  updateClock: updateMoveClock,
  reportsOf: (event) => [{ side: 'player', ...reportOf(event) }],

  summarise: (maze, _seats, setup) => summariseMaze(maze, setup),

  view(game, viewer) {
    const { state, head, record } = game;
    const view = Object.assign(gameBase(game, viewer), viewMaze(state, record.setup), {
      forfeitAt:
        head.dueAt === null ? undefined : new Date(head.dueAt + viewer.downtime).toISOString(),
    });
    return viewer.hidesSeed ? hideSeed(view) : view;
  },

  estimateBytes({ record, head, state }) {
    const cells = (rows: readonly string[]) => rows.length * (rows[0]?.length ?? 0);
    const board = record.world.screens.reduce(
      (sum, rows) => sum + cells(rows) + 32 * rows.length,
      0,
    );
    return 2500 + board + 11 * cells(state.rows) + keptBytes(head);
  },
};
