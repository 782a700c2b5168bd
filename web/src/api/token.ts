import { Store } from '../ui/Store.js';

const STORAGE_KEY = 'starmaze.token';

export const token = new Store(localStorage.getItem(STORAGE_KEY));

export function keepToken(value: string | null): void {
  if (value === null) localStorage.removeItem(STORAGE_KEY);
  else localStorage.setItem(STORAGE_KEY, value);
  token.set(value);
}
