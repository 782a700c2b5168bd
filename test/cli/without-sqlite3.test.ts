import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MAIN } from '../support/program.js';
import { useUser } from './runner/user.js';

const user = useUser();
const CURE = /the sqlite3 driver is not built .*: npm run install --prefix ".*sqlite3"/;

/** Node then refuses to load the driver's native part, as if it had never been built. */
const removeDriver = () =>
  Object.assign(user, { program: MAIN, env: { NODE_OPTIONS: '--no-addons' } });

it('plays an arena, and saves it', async () => {
  removeDriver();
  const flags = ['--seeds=1', '--against=pack', '--max-moves=20', '--json'];
  const { output } = await user.run('arena', 'maze', 'example:strong', ...flags);
  expect(JSON.parse(output).items).toMatchObject([{ played: 1, forfeits: 0 }]);
  expect(existsSync(join(user.folder, 'data/runs'))).toBe(true);
});

it.each(['serve', 'players', 'play', 'mcp', 'arena maze true --database-url sqlite:mine.db'])(
  'says in one line how to build the driver that `%s` needs',
  async (command) => {
    removeDriver();
    const { code, output, errors } = await user.run(...command.split(' '));
    expect([code, output, ...errors.trimEnd().split('\n')]).toEqual([
      1,
      '',
      expect.stringMatching(CURE),
    ]);
  },
);
