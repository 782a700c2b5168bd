import { Command } from 'commander';
import { GAME_ARGUMENT, withGameFlags } from '../connect/game-flags.js';
import type { ReplayOptions } from './replay-options.js';

const AT = "the move or cycle to open at (default: the bot's key moment, or else the start)";

export function replayCommand(): Command {
  const command = new Command('replay')
    .description("watch a game in the browser, with its bots' logs and drawings")
    .argument('[game]', `${GAME_ARGUMENT}; or a run's id or folder (default: the last run)`)
    .option('--no-open', 'only print the link');
  return withGameFlags(command, AT).action(
    async (game: string | undefined, options: ReplayOptions) =>
      (await import('./replay.js')).replay(game, options),
  );
}
