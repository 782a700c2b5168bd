import { Store } from '../ui/Store.js';

const STORAGE_KEY = 'starmaze.token';
const NEXT_TOKEN_KEY = 'starmaze.next-token';

/** The token in this browser's storage. `token` follows it, but another tab's change takes a moment. */
export const storedToken = (): string | null => localStorage.getItem(STORAGE_KEY);

export const token = new Store(storedToken());
addEventListener('storage', () => token.set(storedToken()));

/** The latest token that the server has rejected with a 401 response. */
export const rejectedToken = new Store<string | null>(null);

export function saveToken(value: string | null): void {
  if (value === null) localStorage.removeItem(STORAGE_KEY);
  else localStorage.setItem(STORAGE_KEY, value);
  localStorage.removeItem(NEXT_TOKEN_KEY);
  token.set(value);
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
export function rejectToken(): void {
  const next = localStorage.getItem(NEXT_TOKEN_KEY);
  if (next) saveToken(next);
  else rejectedToken.set(token.get());
}
