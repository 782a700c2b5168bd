import { setFlagsFromString } from 'node:v8';
import { type Command, Option } from 'commander';
import { MAX_GAMES_AT_ONCE } from '../../contest/limits.js';
import { wholeNumber } from '../../server/config/parsers.js';
import { parsedBy } from '../options.js';
import type { ArenaOptions } from './arena-options.js';

// These parsers check only the form of a value. A tournament's request has each one's range and default.
const number = parsedBy(wholeNumber(0, 2 ** 32 - 1));
const names = (text: string): string[] => text.split(',').map((name) => name.trim());

const seconds = parsedBy((text) => {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new Error('a number of seconds, such as 0.5');
});

const seeds = (text: string): number | 'auto' => (text === 'auto' ? text : number(text));

const margin = parsedBy((text) => {
  const [, amount, percent] = /^(\d+\.?\d*|\.\d+)(%?)$/.exec(text) ?? [];
  if (amount) return { amount: Number(amount), isPercent: percent === '%' };
  throw new Error('a difference in score, such as 50, or a percentage, such as 5%');
});

const range = parsedBy((text) => {
  const [, min, max = min] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  if (min) return { min: Number(min), max: Number(max) };
  throw new Error('a whole number, or a range such as 4-7');
});

/** Adds the flags of a run in memory, which `arena` and `grade` share. */
export function withRunOptions(command: Command): Command {
  return (
    command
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
      .option('--against <names>', 'built-in opponents, such as chase,pack or easy,hard', names)
      .option('--gauntlet', 'galaxy bots play only the computer, and not each other')
      .option('--secret <text>', 'the same secret and settings give the same games')
      .option('--name <name>', "the tournament's name")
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
        'the most games that one bot plays at once',
        parsedBy(wholeNumber(1, MAX_GAMES_AT_ONCE)),
      )
      .option('--csv <file>', 'also write the standings to this file')
      .option('--json', 'print only the standings and the games on standard output, as JSON')
      .option('--resume <id>', 'go on with a run that was stopped; it keeps its settings')
      .option('--verbose', "show the bots' debug output, with its game and move")

      .optionsGroup('Maze:')
      .option('--seat <side>', 'what the bots play: player (the default) or ghosts')
      .option(
        '--ghosts <bot>',
        'a team of ghosts that every player meets, in place of the built-in ones; repeat it for more',
        (bot: string, earlier?: string[]) => [...(earlier ?? []), bot],
      )
      .option('--board <file>', 'a board file for every game (default: a new board for each seed)')
      .option('--legend <legend>', "how to read the file's other symbols, such as H:empty,D:wall")
      .addOption(
        new Option('--board-id <id>', 'classic, or a board on the server').conflicts('board'),
      )
      .option('--size <number>', 'the size of a generated board', number)
      .option('--screens <number>', 'the screens of a generated board', number)
      .option('--start-screen <number>', 'the screen to begin on (default: 1)', number)
      .option('--max-moves <number>', 'a game ends after this many moves (default: 3000)', number)

      .optionsGroup('Galaxy:')
      .option('--cycles-per-turn <number>', 'the cycles in a turn (default: 10)', number)
      .option(
        '--max-cycles <number>',
        'at this cycle, the greater output wins (default: 3000)',
        number,
      )
      .option('--visibility <kind>', 'open, sealed or fog (default: sealed)')
      .option('--systems <number>', 'how many star systems', number)
      .option('--planets-per-system <min-max>', 'how many planets a system has', range)
      .option('--planet-sizes <min-max>', 'the sizes of planets other than capitals', range)
      .option('--richness <percent>', "a planet's deposits, on average, against its size", number)
      .option('--neutral-defences <percent>', 'the chance that a large planet is defended', number)
      .option('--spread <number>', 'how far apart the systems lie, from 0 to 100', number)
      // With both flags declared, commander gives the field no default, so other games are not sent it.
      .addOption(new Option('--mirrored').hideHelp())
      .option('--no-mirrored', 'give the factions different planets and distances')

      .hook('preAction', async () => {
        const options = command.opts<ArenaOptions>();
        if (options.legend && !options.board) command.error('error: --legend needs --board');
        if (options.margin && options.seeds !== 'auto')
          command.error('error: --margin needs --seeds auto');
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
