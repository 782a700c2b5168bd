#!/usr/bin/env node
import 'reflect-metadata';
import { Command } from 'commander';
import { arenaCommand } from './cli/arena/command.js';
import { botCommand } from './cli/bot/command.js';
import { gradeCommand } from './cli/grade/command.js';
import { mcpCommand } from './cli/mcp/command.js';
import { settingsFrom, withSettings } from './cli/options.js';
import { playCommand } from './cli/play/command.js';
import { replayCommand } from './cli/replay/command.js';
import { rerunCommand } from './cli/rerun/command.js';
import { ApiError, ConnectionError } from './client/errors.js';
import { messageOf, OperatorError } from './server/config/operator-error.js';
import { escapeControls } from './engine/escape-controls.js';
import { Refusal } from './engine/refusal.js';
import { VERSION } from './server/runtime/package.js';

type Flags = Partial<Record<string, string>>;

// A command loads its code only when it runs, so that --help prints at once.
const program = new Command('starmaze')
  .description('A game server for a maze chase and a galactic war. With no command, it serves.')
  .version(VERSION)
  .addHelpText('after', '\nThe settings of the server: starmaze serve --help');

withSettings(program.command('serve', { isDefault: true }))
  .description('serve the API, the web client and Swagger UI')
  .action(async (flags: Flags) => {
    const settings = settingsFrom(flags);
    await (await import('./cli/serve.js')).serve(settings);
  });

program
  .addCommand(playCommand())
  .addCommand(arenaCommand())
  .addCommand(gradeCommand())
  .addCommand(botCommand())
  .addCommand(replayCommand())
  .addCommand(rerunCommand())
  .addCommand(mcpCommand());

program
  .command('sim')
  .description('play games in memory for another program, with a line of JSON each way')
  .action(async () => (await import('./cli/sim/sim.js')).sim());

const operator = () => import('./cli/operator.js');

withSettings(program.command('backup'), 'databaseUrl')
  .argument('<file>', 'where to write the copy')
  .description('write a checked copy of the SQLite database, even while the server runs')
  .action(async (file: string, flags: Flags) =>
    (await operator()).backUp(settingsFrom(flags), file),
  );

withSettings(program.command('players'), 'databaseUrl')
  .description('list the players')
  .action(async (flags: Flags) => (await operator()).listPlayers(settingsFrom(flags)));

withSettings(program.command('new-token'), 'databaseUrl')
  .argument('<player-id>', 'as "starmaze players" lists it')
  .description("replace a player's token, and print the new one")
  .action(async (id: string, flags: Flags) => (await operator()).newToken(settingsFrom(flags), id));

program
  .command('copy-database <from> <to>')
  .description('copy everything from sqlite:PATH to an empty postgres://… database, and verify it')
  .action(async (from: string, to: string) =>
    (await import('./cli/copy-database.js')).copyDatabase(from, to),
  );

try {
  await program.parseAsync();
} catch (error) {
  const expected = [OperatorError, Refusal, ApiError, ConnectionError];
  if (!expected.some((kind) => error instanceof kind)) throw error;
  console.error(`starmaze: ${escapeControls(messageOf(error))}`);
  process.exit(1);
}
