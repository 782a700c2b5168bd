import { linkTo } from '../../app/routes.js';
import { forfeitWarning } from '../settings.js';
import { CopyField } from '../../ui/CopyField.js';
import { useGalaxy } from '../GalaxyContext.js';

/** Shows the invite link until the second player has joined. */
export function Lobby() {
  const { session, current } = useGalaxy();
  const { id, status } = current;
  const { inviteCode } = session;
  if (status !== 'waiting') return null;
  return (
    <div className="advice stack">
      <p>The war begins when the second player joins. {forfeitWarning(current.setup.clock)}</p>
      {inviteCode && (
        <CopyField
          label="Invite link"
          text={linkTo({ page: 'invite', kind: 'galaxies', id, inviteCode })}
        />
      )}
    </div>
  );
}
