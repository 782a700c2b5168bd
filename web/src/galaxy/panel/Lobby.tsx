import type { Galaxy } from '../../api/types.js';
import { linkTo } from '../../app/routes.js';
import { CopyField } from '../../ui/CopyField.js';
import { figure } from '../../ui/words.js';
import { enemyOf } from '../facts.js';
import { speedName } from '../speeds.js';
import { useBridge } from '../useBridge.js';

/** Between two people the clock needs both. This says who waits for whom. */
function pendingOf({ clock, you, cycle }: Galaxy): string[] {
  const { readyUntil, pauseRequestedBy, speedRequest, forfeitAt } = clock;
  const [mine, theirs] = [readyUntil?.[you] ?? 0, readyUntil?.[enemyOf(you)] ?? 0];
  const speed = speedName(speedRequest?.secondsPerCycle ?? 1);
  return [
    mine > cycle && `You are ready up to cycle ${figure(mine)}, and wait for your opponent.`,
    theirs > cycle && `Your opponent is ready up to cycle ${figure(theirs)}, and waits for you.`,
    forfeitAt && `Whoever is not ready forfeits at ${new Date(forfeitAt).toLocaleTimeString()}.`,
    pauseRequestedBy === you && 'You have asked for a pause. Your opponent must agree.',
    pauseRequestedBy === enemyOf(you) && 'Your opponent asks for a pause. Pause too, to agree.',
    speedRequest?.faction === you && `You have asked for ${speed}. Your opponent must agree.`,
    speedRequest?.faction === enemyOf(you) && `Your opponent asks for ${speed}. Set it to agree.`,
  ].filter((line) => typeof line === 'string');
}

export function Lobby() {
  const { table, galaxy, commanding } = useBridge();
  const { id, status, players } = galaxy;
  const { inviteCode } = table;
  if (status === 'waiting') {
    return (
      <div className="advice stack">
        <p>The war begins when the second player joins.</p>
        {inviteCode && (
          <CopyField label="Invite link" text={linkTo({ page: 'invite', id, inviteCode })} />
        )}
      </div>
    );
  }

  const pending = pendingOf(galaxy);
  const alone = players.some(({ kind }) => kind === 'computer');
  if (!commanding || alone || pending.length === 0) return null;
  return (
    <p className="advice" role="status">
      {pending.join(' ')}
    </p>
  );
}
