import { appendFileSync, chmodSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { userFolder } from './user-folder.js';

/** What may follow a server's name: nothing, an arena's bot, or a tournament's link. */
const BOT_SUFFIX = /^($| bot | \[")/;

/**
 * Remembers the user's tokens for one server, in a file of `TOKEN NAME` lines. No line is ever
 * removed: a token that this server rejects may belong to another database that had the same URL,
 * and is the only way to reach the games in it.
 */
export class TokenStore {
  readonly path = join(userFolder(), 'tokens');

  constructor(private readonly names: string[]) {}

  /** The tokens for this server, newest first. */
  get tokens(): string[] {
    return this.tokensUnder((name) => this.names.includes(name));
  }

  /** Those, and the tokens of the bots that `arena` and `bot` have entered there, newest first. */
  get tokensWithBots(): string[] {
    return this.tokensUnder((name) =>
      this.names.some((own) => name.startsWith(own) && BOT_SUFFIX.test(name.slice(own.length))),
    );
  }

  /** Stores the token as the newest under each of the server's names. */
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

  private tokensUnder(isWanted: (name: string) => boolean): string[] {
    const lines = this.read().filter(({ name }) => isWanted(name));
    return [...new Set(lines.map(({ token }) => token).reverse())];
  }

  private read(): { token: string; name: string }[] {
    const text = existsSync(this.path) ? readFileSync(this.path, 'utf8') : '';
    return [...text.matchAll(/^([!-~]+) (.+)$/gm)].map(([, token = '', name = '']) => ({
      token,
      name,
    }));
  }
}
