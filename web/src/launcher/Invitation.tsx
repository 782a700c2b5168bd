import { useQuery } from '@tanstack/react-query';
import { api, bodyOf } from '../api/client.js';
import { navigate } from '../app/routes.js';
import { Form } from '../ui/Form.js';
import { Waiting } from '../ui/Waiting.js';
import { count } from '../ui/words.js';
import { Orrery } from './Orrery.js';

export function Invitation({ id, inviteCode }: { id: string; inviteCode: string }) {
  const path = { id };
  const { data: galaxy, error } = useQuery({
    queryKey: ['invitation', id, inviteCode],
    queryFn: () =>
      bodyOf(api.GET('/v1/galaxies/{id}', { params: { path, query: { inviteCode } } })),
    gcTime: 0,
  });
  if (!galaxy)
    return (
      <Waiting
        error={error}
        advice="An invitation works only once. If you have joined, the war is among your saved games."
      />
    );

  async function join() {
    await bodyOf(api.POST('/v1/galaxies/{id}/join', { params: { path }, body: { inviteCode } }));
    navigate({ page: 'galaxy', id }, { replace: true });
  }

  const { players, systems, planets, clock, name } = galaxy;
  return (
    <main className="splash invitation">
      <Orrery />
      <div className="card stack">
        <h1>{players.find(({ kind }) => kind === 'person')?.name} challenges you</h1>
        <p className="dim">
          {name}: {count(systems.length, 'system')} and {count(planets.length, 'planet')}, in{' '}
          {clock.mode === 'realtime' ? 'real time. The clock starts when you join.' : 'lock-step.'}
        </p>
        <Form
          submit="Join the war"
          action={join}
          extra={
            <a className="button quiet" href="#/">
              Not now
            </a>
          }
        />
      </div>
    </main>
  );
}
