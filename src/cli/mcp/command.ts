import { join } from 'node:path';
import { Command, Option } from 'commander';
import { readSettings } from '../../server/config/settings.js';
import { userFolder } from '../connect/user-folder.js';
import { serverOption, tokenOption, withSettings } from '../options.js';

type Flags = Partial<Record<string, string>>;

/**
 * An MCP client starts this command in a folder of its own choice, such as `/` or another project.
 * So the default database is not in the working folder, and no `.env` is read from there.
 */
export function mcpCommand(): Command {
  const command = new Command('mcp')
    .description('let a language model play, through MCP on standard input and output')
    .addOption(serverOption())
    .addOption(tokenOption())
    .addOption(
      new Option('--database-url <value>', "the temporary server's database")
        .env('DATABASE_URL')
        .default(`sqlite:${join(userFolder(), 'mcp.db')}`),
    );

  return withSettings(command, 'host', 'port', 'registrationKey').action(async (flags: Flags) => {
    const settings = readSettings(flags, process.env);
    await (await import('./mcp.js')).serveMcp(flags, settings);
  });
}
