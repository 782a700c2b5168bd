import { api, bodyOf } from '../../api/client.js';
import { isRefusal } from '../../api/Refusal.js';
import { useOpenResult } from '../../app/useOpenResult.js';
import { usePlayer } from '../../app/usePlayer.js';
import { Layout } from '../../launcher/Layout.js';
import { Form } from '../../ui/Form.js';

export function AssistantInvitation({ id, code }: { id: string; code: string }) {
  const name = usePlayer().data?.name;
  const openResult = useOpenResult();

  async function join() {
    const request = { params: { path: { id } }, body: { inviteCode: code } };
    await bodyOf(api.POST('/v1/tournaments/{id}/organisers/join', request)).catch(explainLink);
    openResult({ page: 'tournament', id, tab: 'entries' }, { replace: true });
  }

  return (
    <Layout title="Help to run a tournament" lead="An invitation for an assistant.">
      <section className="card">
        <Form submit="Become an assistant" action={join}>
          <p>
            This link works once. It makes your account,{' '}
            <b>
              <bdi>{name}</bdi>
            </b>
            , an organiser, who sees every name and mark, and can change the entries and the
            settings.
          </p>
        </Form>
      </section>
    </Layout>
  );
}

function explainLink(error: unknown): never {
  if (!isRefusal(error, 'tournament-not-found')) throw error;
  throw new Error(
    'This link has been used, or has expired. Ask the tournament’s owner for a new one.',
  );
}
