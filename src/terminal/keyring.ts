import { appendFileSync, chmodSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

/**
 * The tokens of one server, in a file of `TOKEN NAME` lines. The file only grows: a token is the
 * one way to a player's games, and another database may be behind the same URL tomorrow.
 */
export class Keyring {
  readonly path = join(configFolder(), 'starmaze', 'tokens');

  constructor(private readonly names: string[]) {}

  /** The newest first. */
  get tokens(): string[] {
    const ours = this.read().filter(({ name }) => this.names.includes(name));
    return [...new Set(ours.map(({ token }) => token).reverse())];
  }

  /** Makes it the newest under each of the server's names. */
  remember(token: string): void {
    const entries = this.read();
    const lines = this.names
      .filter((name) => entries.findLast((entry) => entry.name === name)?.token !== token)
      .map((name) => `${token} ${name}\n`);
    if (lines.length === 0) return;
    mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
    if (existsSync(this.path)) chmodSync(this.path, 0o600);
    appendFileSync(this.path, lines.join(''), { mode: 0o600 });
  }

  private read(): { token: string; name: string }[] {
    const text = existsSync(this.path) ? readFileSync(this.path, 'utf8') : '';
    return [...text.matchAll(/^([!-~]+) (.+)$/gm)].map(([, token = '', name = '']) => ({
      token,
      name,
    }));
  }
}

function configFolder(): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  return XDG_CONFIG_HOME || APPDATA || join(homedir(), '.config');
}
