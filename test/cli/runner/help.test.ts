import { arenaCommand } from '../../../src/cli/arena/command.js';
import { newSettings } from '../../../src/cli/arena/run-settings.js';
import { gradeCommand } from '../../../src/cli/grade/command.js';
import { GAMES } from '../../../src/engine/games.js';

async function setupOf(game: string, flags: string[]) {
  const command = arenaCommand();
  command.parseOptions(flags);
  return (await newSettings({ game, bots: [{ name: 'a' }], options: command.opts() })).setup;
}

it.each([
  ['maze', 'Maze:', 7],
  ['galaxy', 'Galaxy:', 12],
])('states the true defaults of a %s', async (game, heading, count) => {
  const flags = arenaCommand()
    .options.filter(({ helpGroupHeading = heading }) => helpGroupHeading === heading)
    .flatMap(({ long, description }) => {
      const [, value] = /\(default: ([\d-]+|sealed)\)$/.exec(description) ?? [];
      return value ? `${long}=${value}` : [];
    });
  expect(flags).toHaveLength(count);
  expect(await setupOf(game, flags)).toEqual(await setupOf(game, []));
});

it('lists every built-in opponent for grading, and nothing that needs --seeds auto', () => {
  let help = '';
  gradeCommand()
    .configureOutput({ writeOut: (text) => (help += text) })
    .outputHelp();
  for (const { opponents } of GAMES.flatMap(({ contests }) => contests))
    expect(help).toContain(opponents.join(', '));
  expect(help).not.toMatch(/auto|--margin/);
});
