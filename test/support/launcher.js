// Runs the built `starmaze` command. With TEST_LIMITS set, it serves with those limits overridden.
import 'reflect-metadata';

if (process.env.KILL_BEFORE || process.env.KILL_AFTER) await import('./kill-at-statement.js');

if (process.env.TEST_LIMITS) {
  const { settingsFrom } = await import('../../dist/src/cli/options.js');
  const { serve } = await import('../../dist/src/cli/serve.js');
  await serve(settingsFrom({}), JSON.parse(process.env.TEST_LIMITS));
} else {
  await import('../../dist/src/main.js');
}
