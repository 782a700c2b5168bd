import type { ReactNode } from 'react';
import type { Galaxy } from '../api/types.js';
import { Button } from '../ui/Button.js';
import { figure } from '../ui/words.js';
import { useGalaxy } from './GalaxyContext.js';
import { enemyOf } from './selectors.js';
import { speedName } from './speeds.js';

/** Between two people, both must agree on the clock. This shows who is waiting for whom. */
export function ClockRequests() {
  const { session, current, isPlaying } = useGalaxy();
  const { clock, you, players } = current;
  if (!isPlaying || players.some(({ kind }) => kind === 'computer')) return null;

  const { pauseRequestedBy, speedRequest, secondsPerCycle = 1 } = clock;
  const readiness = readinessText(current);
  return (
    <div className="clock-requests" role="status">
      {pauseRequestedBy && (
        <Request
          mine={pauseRequestedBy === you}
          agree={() => session.setPaused(true)}
          refuse={() => session.setPaused(false)}
        >
          a pause
        </Request>
      )}
      {speedRequest && (
        <Request
          mine={speedRequest.faction === you}
          agree={() => session.setSpeed(speedRequest.secondsPerCycle)}
          refuse={() => session.setSpeed(secondsPerCycle)}
        >
          speed {speedName(speedRequest.secondsPerCycle)}
        </Request>
      )}
      {readiness && <p className="advice">{readiness}</p>}
    </div>
  );
}

function readinessText({ clock, you, cycle }: Galaxy): string | undefined {
  const { readyUntil, cyclesPerTurn, forfeitAt } = clock;
  const [mine, theirs] = [readyUntil?.[you] ?? 0, readyUntil?.[enemyOf(you)] ?? 0];
  if (mine <= cycle && theirs <= cycle) return undefined;
  if (cyclesPerTurn) {
    return mine > cycle
      ? `You wait for your opponent. You can give orders again at cycle ${figure(mine)}.`
      : 'Your opponent has ended their turn, and waits for you.';
  }
  const forfeit = (who: string) =>
    forfeitAt ? ` ${who} forfeit at ${new Date(forfeitAt).toLocaleTimeString()}.` : '';
  return mine > cycle
    ? `You are ready up to cycle ${figure(mine)}, and wait for your opponent.${forfeit('They')}`
    : `Your opponent is ready up to cycle ${figure(theirs)}, and waits for you.${forfeit('You')}`;
}

interface RequestProps {
  mine: boolean;
  agree: () => Promise<void>;
  /** The same call withdraws the player's own request and declines the opponent's. */
  refuse: () => Promise<void>;
  children: ReactNode;
}

function Request({ mine, agree, refuse, children }: RequestProps) {
  return (
    <p className="advice row">
      <span>
        {mine ? 'You have asked for' : 'Your opponent asks for'} {children}.
      </span>
      {!mine && (
        <Button look="primary" action={agree}>
          Agree
        </Button>
      )}
      <Button action={refuse}>{mine ? 'Withdraw' : 'Decline'}</Button>
    </p>
  );
}
