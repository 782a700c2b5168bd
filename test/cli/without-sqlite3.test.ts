import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MAIN } from '../support/program.js';
import { useUser } from './runner/user.js';

const user = useUser();
const CURE = /the sqlite3 driver is not built .*: npm run install --prefix ".*sqlite3"/;

/** Node then refuses to load the driver's native part, as if it had never been built. */
const removeDriver = () =>
  Object.assign(user, { program: MAIN, env: { NODE_OPTIONS: '--no-addons' } });

it.each([
  ['maze', '--against', 'pack', '--max-moves', '300'],
  ['galaxy', '--max-cycles', '300'],
])(
  'plays a %s arena in memory, to the same standings',
  async (game, ...flags) => {
    const args = ['arena', game, 'example:strong', 'broken=exit 1', ...flags, '--seeds', '2'];
    const play = async () => {
      const { code, output, errors } = await user.run(...args, '--secret', 'same', '--json');
      const rows = JSON.parse(output).items.map((row) => [row.name, row.score, row.forfeits]);
      return { code, rows, errors };
    };

    removeDriver();
    const inMemory = await play();
    expect(inMemory.errors).toMatch(new RegExp(`The games were not saved, because ${CURE.source}`));
    expect(inMemory.errors).toContain('broken forfeited');
    expect(existsSync(join(user.folder, 'data'))).toBe(false);

    user.env = {};
    const onDisk = await play();
    expect(onDisk.errors).toContain('To watch the games');
    expect(inMemory).toMatchObject({ code: 0, rows: onDisk.rows });
  },
  120_000,
);

it.each([
  'serve',
  'players',
  'play',
  'mcp',
  'arena maze true --resume earlier',
  'arena maze true --database-url sqlite:mine.db',
])('says in one line how to build the driver that `%s` needs', async (command) => {
  removeDriver();
  const { code, output, errors } = await user.run(...command.split(' '));
  expect([code, output, ...errors.trimEnd().split('\n')]).toEqual([
    1,
    '',
    expect.stringMatching(CURE),
  ]);
});
