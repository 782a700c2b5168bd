import { Command } from 'commander';
import { wholeNumber } from '../../server/config/parsers.js';
import { GAME_ARGUMENT, withGameFlags } from '../connect/game-flags.js';
import { parsedBy } from '../options.js';
import type { ReplayOptions } from './replay-options.js';

export function replayCommand(): Command {
  const command = new Command('replay')
    .description("watch a game in the browser, with its bots' logs and drawings")
    .argument('[game]', `${GAME_ARGUMENT}; or a run's id or folder (default: the last run)`)
    .option(
      '--at <number>',
      "the move or cycle to open at (default: the bot's key moment, or else the start)",
      parsedBy(wholeNumber(0, 2 ** 32 - 1)),
    )
    .option('--no-open', 'only print the link');
  return withGameFlags(command).action(async (game: string | undefined, options: ReplayOptions) =>
    (await import('./replay.js')).replay(game, options),
  );
}
