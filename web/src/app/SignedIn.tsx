import { Fragment, type ReactNode } from 'react';
import { rejectedToken, token } from '../api/token.js';
import { Welcome } from '../launcher/Welcome.js';
import { useStore } from '../ui/Store.js';
import { Waiting } from '../ui/Waiting.js';
import { usePlayer } from './usePlayer.js';

/** Shows the sign-in form until there is a player. The address stays, so an invitation still opens. */
export function SignedIn({ children }: { children: ReactNode }) {
  const bearer = useStore(token);
  const rejected = useStore(rejectedToken);
  const { data: player, error, refetch } = usePlayer();
  if (bearer === null) return <Welcome />;
  if (bearer === rejected) return <Welcome key="rejected" tokenRejected />;
  // Any other failure leaves the token good. Registering again would overwrite it.
  if (!player) return <Waiting error={error} retry={refetch} />;
  return <Fragment key={player.id}>{children}</Fragment>;
}
