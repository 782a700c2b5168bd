import { realpathSync } from 'node:fs';

type ServerOptions = Partial<Record<'server' | 'host' | 'port' | 'databaseUrl', string>>;

/**
 * A `starmaze` command for the user to copy. One who came through npm may not have it on their PATH,
 * and is given this program's path: in another folder, `npx` would fetch somebody else's package.
 */
export function commandLine(...words: string[]): string {
  const [, script = ''] = process.argv;
  const program = process.env.npm_command ? `node ${quote(realpathSync(script))}` : 'starmaze';
  return [program, ...words].join(' ');
}

/** The flags that lead to the same server, with passwords left out. */
export function serverFlags({ server, host, port, databaseUrl }: ServerOptions): string[] {
  const flags = { server, host, port, 'database-url': databaseUrl };
  return Object.entries(flags).flatMap(([flag, value]) => {
    if (!value) return [];
    const mayHoldPassword = /@|password/.test(value);
    return `--${flag} ${mayHoldPassword ? '…' : quote(value)}`;
  });
}

export function quote(word: string): string {
  if (/^[\w:/.-]+$/.test(word)) return word;
  // `cmd.exe` knows only double quotes, and no path on Windows can hold one.
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
