import type { MazeGame } from './api.js';
import type { PlayOptions } from './command.js';
import { safe } from './safe-text.js';

/** How the game ended, or the command that goes on with it. */
export function farewell(game: MazeGame, options: PlayOptions): string {
  const { status, score, screen, screenCount } = game;
  const standing = `${score} points, on screen ${screen} of ${screenCount}`;
  if (status === 'won') return `You won, with ${score} points.`;
  if (status === 'lost') return `You lost, with ${standing}.`;

  const program = process.env.npm_command === 'exec' ? 'npx starmaze' : 'starmaze';
  const command = [program, 'play --continue', quote(game.id), ...venueFlags(options)].join(' ');
  return `Saved with ${standing}. To go on:\n  ${safe(command)}`;
}

function venueFlags({ server, host, port, databaseUrl }: PlayOptions): string[] {
  const flags = { server, host, port, 'database-url': databaseUrl };
  return Object.entries(flags).flatMap(([flag, value]) => {
    if (!value) return [];
    const mayHoldPassword = /@|password/.test(value);
    return `--${flag} ${mayHoldPassword ? '…' : quote(value)}`;
  });
}

const quote = (word: string): string =>
  /^[\w:/.-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
