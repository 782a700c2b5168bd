import { useEffect } from 'react';
import type { Faction } from '../api/types.js';
import { clockFace, LOW_MS, useServerTime } from '../game/countdown.js';
import { notify } from '../ui/notices.js';
import { InlineFactionIcon } from './FactionIcon.js';
import { useGalaxy } from './GalaxyContext.js';
import { hasEndedTurn, playerName } from './selectors.js';

/** Each person's time for the turn and their bank together, counting down until they end the turn. */
export function TimeBanks() {
  const { galaxy } = useGalaxy();
  const people = galaxy.players.filter(({ kind }) => kind !== 'computer');
  return (
    <div className="time-banks">
      {people.map(({ side }) => (
        <Countdown key={side} side={side as Faction} />
      ))}
    </div>
  );
}

function Countdown({ side }: { side: Faction }) {
  const { galaxy, isPlaying } = useGalaxy();
  const { msLeft, msLeftAt } = galaxy.clock;
  const since = msLeftAt && !hasEndedTurn(galaxy, side) ? Date.parse(msLeftAt) : undefined;
  const now = useServerTime();

  const elapsed = since === undefined || now === undefined ? 0 : Math.max(0, now - since);
  const ms = Math.max(0, (msLeft?.[side] ?? 0) - elapsed);
  const isLow = since !== undefined && ms < LOW_MS;
  // A dialog may hide the countdown, but not a notice.
  const mustWarn = isLow && isPlaying && side === galaxy.you;
  useEffect(() => {
    if (mustWarn)
      notify({ text: 'Your time is running out. End your turn, or lose.', tone: 'bad' });
  }, [mustWarn]);

  const label = `Time left for ${playerName(galaxy.players, side)}`;
  const state = isLow ? 'low' : since === undefined ? 'stopped' : '';
  return (
    <span className={state} role="timer" aria-label={label} title={label}>
      <InlineFactionIcon side={side} /> {clockFace(ms)}
    </span>
  );
}
