import { Fragment, type ReactNode } from 'react';
import { tabToken } from '../api/tabToken.js';
import { rejectedToken, token } from '../api/token.js';
import { TabTokenRejected } from '../launcher/TabAccount.js';
import { Welcome } from '../launcher/Welcome.js';
import { useStore } from '../ui/Store.js';
import { Waiting } from '../ui/Waiting.js';
import { usePlayer } from './usePlayer.js';

/** Shows the sign-in form until there is a player. The address stays, so an invitation still opens. */
export function SignedIn({ children }: { children: ReactNode }) {
  const bearer = useStore(token);
  const rejected = useStore(rejectedToken);
  if (bearer === null) return <Welcome />;
  if (bearer === rejected && tabToken) return <TabTokenRejected />;
  if (bearer === rejected) return <Welcome key="rejected" tokenRejected />;
  return <WithPlayer>{children}</WithPlayer>;
}

/** It is mounted anew at each sign-in, so that the player is read again even for the same token. */
function WithPlayer({ children }: { children: ReactNode }) {
  const { data: player, error, refetch } = usePlayer();
  // Any other failure leaves the token good. Registering again would overwrite it.
  if (!player) return <Waiting error={error} retry={refetch} />;
  return <Fragment key={player.id}>{children}</Fragment>;
}
