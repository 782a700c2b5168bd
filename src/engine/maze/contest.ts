import { generateScreens } from '../../server/boards/make-screens.js';
import type { GhostStrategyName } from './index.js';
import { newTimers } from '../turn-timers.js';
import { MAZE } from '../../server/maze-games/maze-kind.js';
import type { MazeTypes } from './types.js';
import { newWorld, playMoves } from './play.js';
import { newSeat } from '../../server/saves/seats.js';
import type { GameDriver } from '../../server/tournaments/play/game-driver.js';

export const MAZE_DRIVER: GameDriver<MazeTypes> = {
  kind: MAZE,
  answerFields: ['move', 'moves'],
  sidesOf: () => ['player', 'ghosts'],

  async plan({ setup, seeds, entry, opponent, screens: named }, caller) {
    const { name, settings, maxMoves } = setup;
    const { boardId = 'generated', startScreen = 1 } = settings;
    const screens = named ?? (await generateScreens(caller, seeds.map, settings)).screens;
    const ghostStrategy = opponent as GhostStrategyName;
    return {
      setup: { name, boardId, seed: seeds.play, ghostStrategy, startScreen },
      seats: [newSeat('player', name, entry)],
      clockState: { maxMoves, timers: newTimers(['player'], setup) },
      rulesVersion: MAZE.rulesVersion,
      world: await newWorld({ screens, seed: seeds.play, startScreen }, ghostStrategy, caller),
      origin: { kind: 'new' },
    };
  },

  deadlineOf: ({ head }) => head.dueAt ?? undefined,

  async play(draft, seat, { move, moves }) {
    const rounds = await playMoves(draft, seat, move ? [move] : (moves ?? []), false);
    if (!rounds.at(-1)?.isBlocked) return [];
    const detail = 'the move is into a wall, so it is still your turn';
    return [{ code: 'blocked', detail, index: moves && rounds.length - 1 }];
  },

  resultOf: ({ state: { status, score, endReason } }) => ({
    winner: status === 'won' ? 'player' : 'ghosts',
    score,
    endReason,
  }),

  timeTaken: ({ head }) => head.clockState.timers?.seats.player.total,
};
