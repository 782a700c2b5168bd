import type { MazeGame } from '../api/types.js';
import { hrefOf } from '../app/routes.js';
import type { Outcome } from '../game/Ending.js';
import type { Manual } from '../game/Help.js';
import type { Losses } from '../game/marks/useMarks.js';
import type { ReportStyle } from '../game/Reports.js';
import type { Settings } from '../game/settings.js';
import { capitalised, figure, isolated } from '../ui/words.js';

export const MANUAL: Manual = {
  keys: [
    ['← ↑ → ↓', 'Move one cell'],
    ['Space', 'Pass'],
  ],
  rules: [
    'Eat every cookie to clear a screen, and clear every screen to win. Each new screen adds a ghost, up to four, and makes cookies worth more.',
    'There is no clock, except in a tournament. You and the ghosts take turns, in the order shown beside the board. Sharing a cell with a ghost costs one of your three lives.',
    'Leave by an edge and you come back at the opposite one. A portal sends you to another at random and is then gone. The last portal turns into a wall.',
  ],
};

export const REPORTS: ReportStyle = {
  topics: {
    Screens: ['screen.started', 'screen.cleared', 'ghosts.resigned', 'game.ended'],
    Portals: ['portal.used'],
    Lives: ['life.lost'],
  },
};

export const LOSSES: Losses = { types: ['life.lost'], one: 'lost life', many: 'lost lives' };

/** @param name the player's name if a spectator is told, or null if the player is */
function lossOf({ endReason }: MazeGame, name: string | null): string {
  switch (endReason) {
    case 'resigned':
      return `${name ?? 'You'} resigned.`;
    case 'timeout':
      return `${name ?? 'You'} ran out of time.`;
    case 'max-moves':
      return 'The last move that the game allows has been made.';
    case 'stopped':
      return 'The game was stopped.';
    default:
      return `The ghosts took ${name ? 'the' : 'your'} last life.`;
  }
}

/** Ghosts that have a seat do not win by waiting for the game to be cut short. */
function verdictOf({ status, endReason, you }: MazeGame): Outcome['verdict'] {
  if (endReason === 'stopped') return 'Stopped';
  if (you && endReason === 'max-moves') return 'Draw';
  return (status === 'won') === (you !== 'ghosts') ? 'Victory' : 'Defeat';
}

const ghostsForfeit = ({ you }: MazeGame, reason: string): Omit<Outcome, 'figures' | 'next'> => ({
  verdict: you === 'ghosts' ? 'Defeat' : 'Victory',
  title: 'The ghosts’ bot forfeits',
  reason: `It gave up or failed, and chase hunted from there. ${reason}`,
});

export function outcomeOf(game: MazeGame, watching: boolean): Outcome | null {
  if (game.status === 'playing') return null;
  const won = game.status === 'won';
  const name = isolated(game.players.find(({ side }) => side === 'player')?.name ?? 'The player');
  const isTold = watching || game.you === 'ghosts';
  const reason = won ? 'Every screen is cleared.' : lossOf(game, isTold ? name : null);
  const verdict = verdictOf(game);
  const isDecided = verdict === 'Victory' || verdict === 'Defeat';
  const title = watching && isDecided ? `${name} ${won ? 'wins' : 'loses'}` : undefined;
  return {
    ...(game.players.some(({ gaveUp }) => gaveUp)
      ? ghostsForfeit(game, reason)
      : { verdict, title, reason }),
    figures: {
      [game.you ? 'Player’s points' : 'Score']: figure(game.score),
      Screen: `${game.screen} of ${game.screenCount}`,
      Moves: figure(game.moveCount),
    },
    next: { label: 'New maze game', href: hrefOf({ page: 'game-launcher', name: 'new-maze' }) },
  };
}

export function mazeSettings({ setup, screenCount }: MazeGame): Settings {
  return {
    Ghosts: capitalised(setup.ghostStrategy),
    ...(setup.playerStrategy && { Player: capitalised(setup.playerStrategy) }),
    Screens: `${setup.startScreen} to ${screenCount}`,
  };
}
