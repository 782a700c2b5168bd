import { clockFace, LOW_MS, useServerTime } from '../game/countdown.js';

/** Counts down to the moment at which a tournament's maze is lost on time. */
export function MoveClock({ forfeitAt }: { forfeitAt: string }) {
  const now = useServerTime();
  if (now === undefined) return null;

  const ms = Math.max(0, Date.parse(forfeitAt) - now);
  return (
    <dl className="figures move-clock">
      <div>
        <dt>Time</dt>
        <dd className={ms < LOW_MS ? 'low' : undefined}>{clockFace(ms)}</dd>
      </div>
    </dl>
  );
}
