import { useQuery } from '@tanstack/react-query';
import { api, bodyOf } from '../../api/client.js';
import { isRefusal } from '../../api/Refusal.js';
import type { Galaxy } from '../../api/types.js';
import { hrefOf } from '../../app/routes.js';
import { useOpenResult } from '../../app/useOpenResult.js';
import { forfeitWarning, warSettings } from '../settings.js';
import { SettingsList } from '../../game/SettingsList.js';
import { Form } from '../../ui/Form.js';
import { Waiting } from '../../ui/Waiting.js';
import { SystemPicture } from './SystemPicture.js';

/** The server does not tell a used code from a wrong one, or from a galaxy that is gone. */
function explainInvitation(error: unknown): never {
  if (!isRefusal(error, 'game-not-found')) throw error;
  throw new Error(
    'Somebody else has used this invitation, or it was withdrawn. Ask for a new one.',
  );
}

export function Invitation({ id, inviteCode }: { id: string; inviteCode: string }) {
  const params = { path: { id }, query: { inviteCode } };
  const { data: galaxy, error } = useQuery({
    queryKey: ['invitation', id, inviteCode],
    queryFn: () => bodyOf(api.GET('/v1/galaxies/{id}', { params })).catch(explainInvitation),
  });
  if (!galaxy) return <Waiting error={error} />;

  // A player who has a seat is shown that seat, and anybody else the open one.
  const seated = galaxy.players.some(({ side, kind }) => side === galaxy.you && kind !== 'open');
  return (
    <main className="splash invitation">
      <title>Invitation · Starmaze</title>
      <SystemPicture />
      <div className="card stack">
        {seated ? <Seated galaxy={galaxy} /> : <Offer galaxy={galaxy} inviteCode={inviteCode} />}
      </div>
    </main>
  );
}

function Seated({ galaxy: { id, name, status } }: { galaxy: Galaxy }) {
  return (
    <>
      <h1>You are in this war</h1>
      <p className="dim">
        {status === 'waiting'
          ? `This is your own invitation to “${name}”. Send the link to your opponent.`
          : `You already have a seat in “${name}”.`}
      </p>
      <a className="button primary" href={hrefOf({ page: 'game', kind: 'galaxies', id })}>
        Go to the war
      </a>
    </>
  );
}

function Offer({ galaxy, inviteCode }: { galaxy: Galaxy; inviteCode: string }) {
  const { id, name, players, setup } = galaxy;
  const warning = forfeitWarning(setup.clock);
  const openResult = useOpenResult();

  async function join() {
    const request = { params: { path: { id } }, body: { inviteCode } };
    await bodyOf(api.POST('/v1/galaxies/{id}/join', request)).catch(explainInvitation);
    openResult({ page: 'game', kind: 'galaxies', id }, { replace: true });
  }

  return (
    <>
      <h1>{players.find(({ kind }) => kind === 'person')?.name} challenges you</h1>
      <SettingsList settings={{ War: name, ...warSettings(galaxy) }} />
      <p className="advice">The war begins the moment that you join. {warning}</p>
      <Form
        submit="Join the war"
        action={join}
        extra={
          <a className="button quiet" href="#/">
            Not now
          </a>
        }
      />
    </>
  );
}
