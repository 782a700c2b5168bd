import type { MazeGame } from '../api/types.js';
import { hrefOf } from '../app/routes.js';
import type { Outcome } from '../game/Ending.js';
import type { Manual } from '../game/Help.js';
import type { ReportStyle } from '../game/Reports.js';
import { figure } from '../ui/words.js';

export const MANUAL: Manual = {
  keys: [
    ['← ↑ → ↓', 'Move one cell'],
    ['Space', 'Pass'],
  ],
  rules: [
    'Eat every cookie to clear a screen, and clear every screen to win. Each new screen adds a ghost, up to four, and makes cookies worth more.',
    'There is no clock. You and the ghosts take turns, in the order shown beside the board. Sharing a cell with a ghost costs one of your three lives.',
    'Leave by an edge and you come back at the opposite one. A portal sends you to another at random and is then gone. The last portal turns into a wall.',
  ],
};

export const REPORTS: ReportStyle = {
  topics: {
    Screens: ['screen.started', 'screen.cleared', 'game.ended'],
    Portals: ['portal.used'],
    Lives: ['life.lost'],
  },
};

export function adviceFor(game: MazeGame): string {
  if (!game.cookiesReachable) {
    return 'Some cookies are out of your reach now. Open the replay to play on from an earlier move, or resign from the menu.';
  }
  if (game.ghosts.length === 0) {
    return 'Eat every cookie. Move with the arrow keys or the buttons, and pass with the space bar.';
  }
  return 'Ghosts move only when you do, so take your time. Edges wrap around, and a portal that you enter is gone.';
}

export function outcomeOf(game: MazeGame): Outcome | null {
  if (game.status === 'playing') return null;
  const loss = game.endReason === 'resigned' ? 'You resigned.' : 'The ghosts took your last life.';
  return {
    verdict: game.status === 'won' ? 'Victory' : 'Defeat',
    reason: game.status === 'won' ? 'Every screen is cleared.' : loss,
    figures: {
      Score: figure(game.score),
      Screen: `${game.screen} of ${game.screenCount}`,
      Moves: figure(game.moveCount),
    },
    next: { label: 'New maze game', href: hrefOf({ page: 'new-maze' }) },
  };
}
