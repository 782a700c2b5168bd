import { Command, Option } from 'commander';
import { withSettings } from '../options.js';
import type { ArenaOptions } from './arena-options.js';
import { withRunOptions } from './run-options.js';

const EXAMPLES = `
Examples:
  starmaze arena maze "python3 my_bot.py" example:strong
  starmaze arena maze --seat ghosts "python3 my_ghosts.py" builtin:pack
  starmaze arena galaxy old="node v1.js" new="node v2.js" --seeds auto`;

export function arenaCommand(): Command {
  const command = new Command('arena')
    .description('rate bots in a tournament on this machine, with no server to start')
    .argument('<game>', 'the game to play, such as maze or galaxy')
    .argument(
      '<bot...>',
      'a command, name=command, example:starter, example:strong or builtin:NAME',
    )
    .addHelpText('after', EXAMPLES)
    .option(
      '--sandbox',
      'run each bot under bubblewrap, with only the files that its command names',
    );

  withRunOptions(command)
    .optionsGroup('To play on a server, and not in memory:')
    .addOption(new Option('--server <url>', 'a running server').env('STARMAZE_URL'))
    .addOption(new Option('--token <token>', 'organise as this player').env('STARMAZE_TOKEN'));

  return withSettings(command, 'host', 'port', 'databaseUrl', 'registrationKey').action(
    async (game: string, bots: string[], options: ArenaOptions) => {
      await (await import('./arena.js')).runArena(game, bots, options);
    },
  );
}
