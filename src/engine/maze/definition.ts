import type { GameDefinition } from '../definition.js';
import { Refusal } from '../refusal.js';
import { MAZE_CONTEST } from './contest.js';
import { MovesRequest } from './dto/moves.dto.js';
import { MAZE_SAVE } from './dto/save.dto.js';
import { positionFromView } from './from-view.js';
import { GHOST_STRATEGIES } from './ghosts/strategies.js';
import { Maze } from './maze.js';
import { movesOf, playMoves } from './play.js';
import { reportOf } from './reports.js';
import { Round } from './round.js';
import { newMazeFromSettings, saveFaults } from './setup.js';
import type { MazeSnapshot } from './snapshot.js';
import type { MazeTypes } from './types.js';
import { summariseMaze, viewMaze } from './view.js';

export const MAZE: GameDefinition<MazeTypes> = {
  name: 'maze',
  collection: 'maze-games',
  // Version 2 plays as version 1 does, but its seed may be a key.
  rulesVersion: 2,
  // The ghosts have no seat: they reply within the player's move, and are recorded in its command.
  sides: ['player'],
  opponents: GHOST_STRATEGIES,
  inputs: { action: MovesRequest, ...MAZE_SAVE },
  resignation: { type: 'resign' },
  contest: MAZE_CONTEST,

  create: newMazeFromSettings,
  fromView: (view, guesses) => positionFromView(MAZE.rulesVersion, view, guesses),
  faultsOf: saveFaults,

  begin({ world }) {
    const maze = new Maze(world);
    const events = maze.openingEvents;
    return {
      state: maze,
      events: [...events, ...new Round(maze).replayGhosts(world.opening).events],
    };
  },
  apply(maze, _side, command) {
    if (command.type === 'resign') return maze.resign();
    if (command.type === 'end') return maze.resign(command.reason);
    const round = new Round(maze).play(command.move);
    if (round.isBlocked) throw new Refusal('blocked', 'the move is into a wall');
    return round.replayGhosts(command.ghosts).events;
  },
  momentOf: (maze) => maze.moveCount,
  resultOf: ({ status, endReason, score }) =>
    endReason ? { winner: status === 'won' ? 'player' : 'ghosts', endReason, score } : undefined,
  snapshot: (maze) => maze.snapshot(),
  restore: ({ world }, snapshot) => Maze.restore(world, snapshot as MazeSnapshot),
  clone: (maze) => maze.clone(),

  onTurn: () => ['player'],
  *act(match, _side, action) {
    const rounds = yield* playMoves(match, movesOf(action));
    if (!rounds.at(-1)?.isBlocked) return [];
    const detail = 'the move is into a wall, so it is still your turn';
    return [{ code: 'blocked', detail, index: action.moves && rounds.length - 1 }];
  },

  view: ({ state, start }) => viewMaze(state, start.setup),
  viewClock: ({ dueAt }, downtime) => ({
    forfeitAt: dueAt === null ? undefined : new Date(dueAt + downtime).toISOString(),
  }),
  summarise: ({ state, start }) => summariseMaze(state, start.setup),
  reportsOf: (event) => [{ side: 'player', ...reportOf(event) }],
  estimateBytes({ start: { world }, state }) {
    const cells = (rows: readonly string[]) => rows.length * (rows[0]?.length ?? 0);
    const board = world.screens.reduce((sum, rows) => sum + cells(rows) + 32 * rows.length, 0);
    return 2500 + board + 11 * cells(state.rows);
  },
};
