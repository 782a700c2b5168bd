import { Command, Option } from 'commander';
import { withRunOptions } from '../arena/run-options.js';
import { anyWholeNumber, parsedBy } from '../options.js';
import { DEFAULT_POINTS, type GradeOptions, IDLE, STRONG } from './grade-options.js';

const amount = parsedBy((text) => {
  if (/^(\d{1,9}\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new Error('a number, such as 10 or 0.25');
});

const EXAMPLES = `
Examples:
  starmaze grade maze submissions/ --gradebook export.csv --column "Pac-Man" --points 10 --out marked.csv
  starmaze grade galaxy submissions/ --floor 0.1 --full 0.6 --feedback feedback/`;

export function gradeCommand(): Command {
  const command = new Command('grade')
    .description("mark a class's bots in a sandbox, and fill in the gradebook")
    .argument('<game>', 'the game to play, such as maze or galaxy')
    .argument('<folder>', 'one folder, zip or file for each student, as from Canvas or Moodle')
    .option(
      '--points <number>',
      `the most points (default: the column's Points Possible, or else ${DEFAULT_POINTS})`,
      amount,
    )
    .option(
      '--floor <score>',
      `the score that earns none (default: 0, or in a galaxy that of ${IDLE})`,
      amount,
    )
    .option(
      '--full <score>',
      `the score that earns all; give a share of 25% as 0.25 (default: that of ${STRONG})`,
      amount,
    )
    .option('--gradebook <file>', "the gradebook's export, as CSV; it needs --column and --out")
    .option('--column <title>', 'the column to fill, or to add')
    .option('--out <file>', 'where to write the filled gradebook')
    .option('--feedback <folder>', 'write a page of text for each student')
    .option(
      '--only <name>',
      'grade one student, by name, id or file; with --resume, the others keep their marks',
    )
    .option('--no-sandbox', "build and run the students' code as you, with all your rights")
    .option(
      '--wrap <command>',
      "build and run the students' code through this command, such as docker, and not in the sandbox",
    )
    .optionsGroup('As in the arena:')
    .option(
      '--seeds <number>',
      'how many seeds each student plays against each opponent (default: 20)',
      anyWholeNumber,
    )
    // Grading is always a gauntlet, so the arena's flag changes nothing.
    .addOption(new Option('--gauntlet').hideHelp());

  withRunOptions(command).addHelpText('after', EXAMPLES);

  return command.action(async (game: string, folder: string, options: GradeOptions) => {
    const { gradebook, column, out, points, floor = 0, full = Infinity } = options;
    const given = [gradebook, column, out].filter((value) => value !== undefined).length;
    if (given % 3 !== 0) command.error('error: --gradebook, --column and --out go together');
    if (points === 0) command.error('error: --points must be above 0');
    if (full <= floor) command.error('error: --full must be above --floor');
    await (await import('./grade.js')).grade(game, folder, options);
  });
}
