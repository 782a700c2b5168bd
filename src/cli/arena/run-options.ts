import { setFlagsFromString } from 'node:v8';
import { type Command, Option } from 'commander';
import { MAX_GAMES_AT_ONCE } from '../../contest/limits.js';
import { wholeNumber } from '../../server/config/parsers.js';
import { anyWholeNumber, LEGEND_HELP, parsedBy } from '../options.js';
import type { ArenaOptions } from './arena-options.js';

// These parsers check only the form of a value. A tournament's request has each one's range and default.
const names = (text: string): string[] => text.split(',').map((name) => name.trim());

const seconds = parsedBy((text) => {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new Error('a number of seconds, such as 0.5');
});

const range = parsedBy((text) => {
  const [, min, max = min] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  if (min) return { min: Number(min), max: Number(max) };
  throw new Error('a whole number, or a range such as 4-7');
});

const OPPONENTS_HELP = `
Built-in opponents, from easy to hard:
  maze                random, chase, pack, master (default: the first three)
  maze --seat ghosts  greedy, careful, expert (default: all)
  galaxy              easy, normal, hard, master (default: all, or none if the
                      bots play each other)`;

/** Adds the flags of a run, which `arena` and `grade` share. */
export function withRunOptions(command: Command): Command {
  return (
    command
      .option('--against <names>', 'built-in opponents, with commas between them; see below', names)
      .option(
        '--secret <text>',
        'the same secret and settings give the same games (default: random)',
      )
      .option('--name <name>', "the run's name (default: the game and the format)")
      .option('--turn-timeout-seconds <number>', 'the time for a turn (default: 5)', seconds)
      .option('--bank-seconds <number>', "a game's reserve for longer turns (default: 30)", seconds)
      .addOption(
        new Option('--no-clock', 'let bots take as long as they like').conflicts('bankSeconds'),
      )
      .option(
        '--concurrency <number>',
        'the most games under way at once (default: one a core)',
        parsedBy(wholeNumber(1, 1024)),
      )
      .option(
        '--jobs <number>',
        'the most games that one bot plays at once (default: as --concurrency)',
        parsedBy(wholeNumber(1, MAX_GAMES_AT_ONCE)),
      )
      .option('--csv <file>', 'also write the standings to this file, as CSV')
      .option('--json', 'print only the standings and the games on standard output, as JSON')
      .option('--resume <id>', 'go on with an earlier run, which keeps its settings')
      .option('--verbose', "show the bots' debug output, with its game and move")

      .optionsGroup('Maze:')
      .option('--seat <side>', 'what the bots play: player (the default) or ghosts')
      .option(
        '--ghosts <bot>',
        'a bot for the ghosts, which every player meets in place of the built-in ones; repeat it for more',
        (bot: string, earlier?: string[]) => [...(earlier ?? []), bot],
      )
      .option('--board <file>', 'a board file for every game (default: a new board for each seed)')
      .option('--legend <legend>', LEGEND_HELP)
      .addOption(
        new Option(
          '--board-id <id>',
          'classic, the built-in board; a run on a server can also name one of yours',
        ).conflicts('board'),
      )
      .option('--size <number>', 'the size of a generated board (default: 19)', anyWholeNumber)
      .option('--screens <number>', 'the screens of a generated board (default: 5)', anyWholeNumber)
      .option('--start-screen <number>', 'the screen to begin on (default: 1)', anyWholeNumber)
      .option(
        '--max-moves <number>',
        'a game ends after this many moves (default: 3000)',
        anyWholeNumber,
      )

      .optionsGroup('Galaxy:')
      .option('--cycles-per-turn <number>', 'the cycles in a turn (default: 10)', anyWholeNumber)
      .option(
        '--max-cycles <number>',
        'at this cycle, the greater output wins (default: 3000)',
        anyWholeNumber,
      )
      .option('--visibility <kind>', 'open, sealed or fog (default: sealed)')
      .option('--systems <number>', 'how many star systems (default: 4)', anyWholeNumber)
      .option(
        '--planets-per-system <min-max>',
        'how many planets a system has (default: 4-7)',
        range,
      )
      .option(
        '--planet-sizes <min-max>',
        'the sizes of planets other than capitals (default: 4-16)',
        range,
      )
      .option(
        '--richness <percent>',
        "a planet's deposits, on average, against its size (default: 60)",
        anyWholeNumber,
      )
      .option(
        '--neutral-defences <percent>',
        'the chance that a large planet is defended (default: 40)',
        anyWholeNumber,
      )
      .option(
        '--spread <number>',
        'how far apart the systems lie, from 0 to 100 (default: 50)',
        anyWholeNumber,
      )
      // With both flags declared, commander gives the field no default, so other games are not sent it.
      .addOption(new Option('--mirrored').hideHelp())
      .option('--no-mirrored', 'give the factions different planets and distances')

      .addHelpText('after', OPPONENTS_HELP)
      .hook('preAction', async () => {
        const options = command.opts<ArenaOptions>();
        if (options.legend && !options.board) command.error('error: --legend needs --board');

        await loadEngine();
      })
  );
}

/** While the engine loads, V8 would optimise only Node's module loader, which takes longer than the loading. */
async function loadEngine(): Promise<void> {
  setFlagsFromString('--no-opt');
  await import('../../engine/games.js');
  setFlagsFromString('--opt');
}
