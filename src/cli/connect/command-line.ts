type ServerOptions = Partial<Record<'server' | 'host' | 'port' | 'databaseUrl', string>>;

/** A `starmaze` command for the user to copy, run in the way that they ran this one. */
export function commandLine(...words: string[]): string {
  return [process.env.npm_command === 'exec' ? 'npx starmaze' : 'starmaze', ...words].join(' ');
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

export const quote = (word: string): string =>
  /^[\w:/.-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
