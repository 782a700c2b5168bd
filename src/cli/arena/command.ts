import { Command } from 'commander';
import { anyWholeNumber, parsedBy, serverOption, tokenOption, withSettings } from '../options.js';
import type { ArenaOptions } from './arena-options.js';
import { withRunOptions } from './run-options.js';

const EXAMPLES = `
Examples:
  starmaze arena maze "python3 my_bot.py" example:strong
  starmaze arena maze --seat ghosts "python3 my_ghosts.py" builtin:pack
  starmaze arena galaxy old="node v1.js" new="node v2.js" --seeds auto`;

const seeds = (text: string): number | 'auto' => (text === 'auto' ? text : anyWholeNumber(text));

const margin = parsedBy((text) => {
  const [, amount, percent] = /^(\d+\.?\d*|\.\d+)(%?)$/.exec(text) ?? [];
  if (amount) return { amount: Number(amount), isPercent: percent === '%' };
  throw new Error('a difference in score, such as 50, or a percentage, such as 5%');
});

export function arenaCommand(): Command {
  const command = new Command('arena')
    .description('rate bots in a tournament on this machine, with no server to start')
    .argument('<game>', 'the game to play, such as maze or galaxy')
    .argument(
      '<bot...>',
      'a command, name=command, example:starter, example:strong or builtin:NAME',
    )
    .option(
      '--seeds <number>',
      'how many seeds each pair plays, or auto to stop when two bots have a verdict (default: 20)',
      seeds,
    )
    .option(
      '--margin <score>',
      'with auto, a smaller difference counts as equal (default: 2% in a maze, 10% in a galaxy)',
      margin,
    )
    .option('--gauntlet', 'galaxy bots play only the computer, and not each other')
    .option(
      '--sandbox',
      'run each bot under bubblewrap, with only the files that its command names',
    );

  withRunOptions(command)
    .addHelpText('after', EXAMPLES)
    .optionsGroup('To play on a server, and not in memory:')
    .addOption(serverOption('a running server'))
    .addOption(
      tokenOption('organise as this player (default: a remembered one, or else a new one)'),
    );

  return withSettings(command, 'host', 'port', 'databaseUrl', 'registrationKey').action(
    async (game: string, bots: string[], options: ArenaOptions) => {
      if (options.margin && options.seeds !== 'auto')
        command.error('error: --margin needs --seeds auto');
      await (await import('./arena.js')).runArena(game, bots, options);
    },
  );
}
