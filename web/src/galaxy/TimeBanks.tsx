import type { Faction } from '../api/types.js';
import { clockFace, LOW_MS, useTimeLeft } from '../game/countdown.js';
import { InlineFactionIcon } from './FactionIcon.js';
import { useGalaxy } from './GalaxyContext.js';
import { deadlineOf, playerName } from './selectors.js';

/** How long each person has until they lose on time. It follows the present, in a replay too. */
export function TimeBanks() {
  const { players, clock, status } = useGalaxy().current;
  if (status === 'finished') return null;
  const people = players.filter(({ kind }) => kind !== 'computer');
  if (!clock.msLeft && !(clock.turnTimeoutSeconds && people.length > 1)) return null;
  return (
    <div className="time-banks">
      {people.map(({ side }) => (
        <Countdown key={side} side={side as Faction} />
      ))}
    </div>
  );
}

function Countdown({ side }: { side: Faction }) {
  const { current } = useGalaxy();
  const running = useTimeLeft(deadlineOf(current, side));
  // Without turns, the server tells a side's time only while it runs.
  const ms = running ?? current.clock.msLeft?.[side];
  const label = `Time left for ${playerName(current.players, side)}`;
  const state = running === undefined ? 'stopped' : running < LOW_MS ? 'low' : '';
  return (
    <span className={state} role="timer" aria-label={label} title={label}>
      <InlineFactionIcon side={side} /> {ms === undefined ? '–:––' : clockFace(ms)}
    </span>
  );
}
