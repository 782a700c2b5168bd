import type { ReactNode } from 'react';
import { Welcome } from '../launcher/Welcome.js';
import { Waiting } from '../ui/Waiting.js';
import { usePlayer } from './usePlayer.js';

/** Asks for a name first, and keeps the address, so that an invitation survives registering. */
export function SignedIn({ children }: { children: ReactNode }) {
  const player = usePlayer();
  if (player.isPending) return <Waiting />;
  return player.data ? children : <Welcome lastError={player.error} />;
}
