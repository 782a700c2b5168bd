import { Store } from '../ui/Store.js';

interface Connection {
  /** How many requests have failed and are being retried. */
  retrying: number;
  /** True once a write has been given up, until the player dismisses the notice of it. */
  writeDropped: boolean;
}

export const connection = new Store<Connection>({ retrying: 0, writeDropped: false });

export function updateConnection(change: Partial<Connection>): void {
  connection.set({ ...connection.get(), ...change });
}
