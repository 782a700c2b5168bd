import { reportOf } from '../engine/maze/index.js';
import type { GameKind } from '../saves/game-kind.js';
import { gameBase } from '../saves/api/game.dto.js';
import { mazeRules } from './maze-rules.js';
import type { MazeTypes } from './maze-types.js';

export const MAZE: GameKind<MazeTypes> = {
  ...mazeRules,
  path: '/v1/maze-games',

  isOver: (maze) => maze.status !== 'playing',
  resign: (draft, seat) => draft.played(seat, { type: 'resign' }, draft.state.resign()),
  reportsOf: (event) => [{ side: 'player', ...reportOf(event) }],

  summarise(maze, _seats, { boardId, ghostStrategy }) {
    const { status, moveCount, screen, screenCount, score, lives } = maze;
    return { status, boardId, ghostStrategy, moveCount, screen, screenCount, score, lives };
  },

  view(game, viewer) {
    const { state: maze, head, record } = game;
    return Object.assign(gameBase(game, viewer), MAZE.summarise(maze, head.seats, record.setup), {
      setup: record.setup,
      seed: record.world.seed,
      endReason: maze.endReason,
      cookiesLeft: maze.cookiesLeft,
      cookiesReachable: maze.cookiesReachable,
      legalMoves: maze.legalMoves,
      turnOrder: maze.turnOrder,
      player: maze.player,
      ghosts: maze.ghosts,
      rows: maze.rows,
    });
  },

  weigh({ record, state }) {
    const cells = (rows: readonly string[]) => rows.length * (rows[0]?.length ?? 0);
    const board = record.world.screens.reduce(
      (sum, rows) => sum + cells(rows) + 32 * rows.length,
      0,
    );
    return 4000 + board + 40 * cells(state.rows);
  },
};
