import { usePinnedNotice } from '../ui/notices.js';
import { clockFace, LOW_MS, useTimeLeft } from './countdown.js';

/** Counts down to the moment at which a game is lost on time. */
export function TimeLeft({ deadline }: { deadline: string }) {
  const ms = useTimeLeft(deadline);
  if (ms === undefined) return null;
  return (
    <dl className="figures time-left">
      <div>
        <dt>Time</dt>
        <dd className={ms < LOW_MS ? 'low' : undefined}>{clockFace(ms)}</dd>
      </div>
    </dl>
  );
}

/** Pins a warning for as long as the deadline is near. */
export function TimeWarning({ deadline }: { deadline: string }) {
  const isLow = (useTimeLeft(deadline) ?? Infinity) < LOW_MS;
  usePinnedNotice(isLow ? 'Your time is running out. Finish your turn, or lose.' : undefined);
  return null;
}
