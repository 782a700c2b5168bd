import type { MazeGame } from './types.js';
import type { PlayOptions } from './play-options.js';
import { commandLine, quote, serverFlags } from '../connect/command-line.js';
import { needsGhostBot } from './games.js';
import { escapeControls } from '../../engine/escape-controls.js';

/** Says how the game ended, or gives the command that continues it. */
export function exitMessage(game: MazeGame, options: PlayOptions): string {
  const { status, score, screen, screenCount } = game;
  const progress = `${score} points, on screen ${screen} of ${screenCount}`;
  if (status === 'won') return `You won, with ${score} points.`;
  if (status === 'lost') return `You lost, with ${progress}.`;

  const bot = needsGhostBot(game) && options.ghosts ? ['--ghosts', quote(options.ghosts)] : [];
  const command = commandLine('play --continue', quote(game.id), ...bot, ...serverFlags(options));
  return `Saved with ${progress}. To go on:\n  ${escapeControls(command)}`;
}
