import { Command } from 'commander';
import { GAME_ARGUMENT, type GameFlags, withGameFlags } from '../connect/game-flags.js';

const AT =
  "stop after this move or cycle, and skip Python's breakpoint() before it (default: play to the end)";

export function rerunCommand(): Command {
  const command = new Command('rerun')
    .description(
      'feed a bot the lines that it had in a game, and show where its answers now differ',
    )
    .usage('<game> [options] -- <command...>')
    .argument('<game>', GAME_ARGUMENT)
    .argument('[command...]', "the bot's command, example:starter or example:strong")
    .option('--print', 'print the lines, and run no bot');
  return withGameFlags(command, AT).action(
    async (game: string, words: string[], options: GameFlags & { print?: true }) => {
      if (words.length > 0 === Boolean(options.print))
        command.error("error: give either the bot's command, after --, or --print");
      await (await import('./rerun.js')).rerun(game, words, options);
    },
  );
}
