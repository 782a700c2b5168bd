import type { MazeSummary } from '../api/types.js';
import type { GameScreens } from '../game/GameScreens.js';
import { capitalised, figure } from '../ui/words.js';
import { NewMaze } from './launcher/NewMaze.js';
import { Poster } from './launcher/Poster.js';
import { MazePage } from './MazePage.js';
import { GHOSTS, PLAYERS } from './tournament.js';

export const MAZE: GameScreens<MazeSummary> = {
  name: 'maze',
  kind: 'maze-games',
  title: 'Maze chase',
  Page: MazePage,
  Poster,
  launcherPages: [{ name: 'new-maze', label: 'Maze', Page: NewMaze }],
  savesTitle: 'Maze games',
  describeSave: ({ status, endReason, screen, score }) => ({
    state: capitalised(endReason === 'resigned' || endReason === 'stopped' ? endReason : status),
    about: `screen ${screen} · ${figure(score)} points`,
    finished: status !== 'playing',
    live: false,
  }),
  tournaments: [PLAYERS, GHOSTS],
};
