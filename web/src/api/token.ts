import { Store } from '../ui/Store.js';
import { tabToken } from './tabToken.js';

const STORAGE_KEY = 'starmaze.token';
const NEXT_TOKEN_KEY = 'starmaze.next-token';
const EARLIER_TOKENS_KEY = 'starmaze.earlier-tokens';

/** The token in this browser's storage. `token` follows it, but another tab's change takes a moment. */
export const storedToken = (): string | null => localStorage.getItem(STORAGE_KEY);

const storedEarlierTokens = () => localStorage.getItem(EARLIER_TOKENS_KEY)?.match(/\S+/g) ?? [];

/** The token that this tab sends. */
export const token = new Store(tabToken ?? storedToken());

/** The present token, if the server has rejected it with a 401 response. */
export const rejectedToken = new Store<string | null>(null);

/**
 * Every token that the server has rejected, oldest first. They are kept because the server may
 * have been started on the wrong database, and this browser may have the only copy.
 */
export const earlierTokens = new Store<string[]>(storedEarlierTokens());

function followStorage(): void {
  if (tabToken !== null) return;
  rejectedToken.set(null);
  earlierTokens.set(storedEarlierTokens());
  token.set(storedToken());
}
addEventListener('storage', followStorage);

function saveEarlierTokens(tokens: string[]): void {
  localStorage.setItem(EARLIER_TOKENS_KEY, [...new Set(tokens)].join(' '));
  earlierTokens.set(storedEarlierTokens());
}

/** Signs in with a token, even one that was rejected before. */
export function saveToken(value: string): void {
  localStorage.setItem(STORAGE_KEY, value);
  localStorage.removeItem(NEXT_TOKEN_KEY);
  saveEarlierTokens(storedEarlierTokens().filter((earlier) => earlier !== value));
  followStorage();
}

/** Signs out, and leaves nothing with which the browser's next user could sign in. */
export function forgetTokens(): void {
  for (const key of [STORAGE_KEY, NEXT_TOKEN_KEY, EARLIER_TOKENS_KEY]) localStorage.removeItem(key);
  followStorage();
}

/**
 * The token that is to replace the present one. It is made and stored before the server is asked,
 * so that the account is not lost if the response never arrives or the tab is closed.
 */
export function nextToken(): string {
  const next = localStorage.getItem(NEXT_TOKEN_KEY) ?? randomToken();
  localStorage.setItem(NEXT_TOKEN_KEY, next);
  return next;
}

function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return `smt_${Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/**
 * Handles a 401 for the present token. A pending replacement is tried first, because the server
 * may have accepted it although the response never arrived.
 */
export function rejectToken(rejected: string): void {
  if (tabToken !== null) {
    rejectedToken.set(rejected);
    return;
  }
  saveEarlierTokens([...storedEarlierTokens(), rejected]);
  const next = localStorage.getItem(NEXT_TOKEN_KEY);
  if (next) saveToken(next);
  else rejectedToken.set(rejected);
}
