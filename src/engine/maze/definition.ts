import { Maze, type MazeSnapshot, Round } from './index.js';
import { Refusal } from '../refusal.js';
import type { GameRules } from '../definition.js';
import type { MazeTypes } from './types.js';

export const mazeRules: GameRules<MazeTypes> = {
  name: 'maze',
  rulesVersion: 1,

  begin({ world }) {
    const maze = new Maze(world);
    const events = maze.openingEvents;
    return {
      state: maze,
      events: [...events, ...new Round(maze).replayGhosts(world.opening).events],
    };
  },

  replay(maze, command) {
    if (command.type !== 'move') {
      maze.resign(command.type === 'end' ? command.reason : 'resigned');
      return;
    }
    const round = new Round(maze).play(command.move);
    if (round.isBlocked) throw new Refusal('blocked', 'the move is into a wall');
    round.replayGhosts(command.ghosts);
  },

  momentOf: (maze) => maze.moveCount,
  snapshot: (maze) => maze.snapshot(),
  restore: ({ world }, snapshot) => Maze.restore(world, snapshot as MazeSnapshot),
};
