import { useEffect, useState } from 'react';
import type { Seat } from '../api/Seat.js';
import { navigate } from '../app/routes.js';
import { Button } from '../ui/Button.js';
import { Complaint } from '../ui/Complaint.js';
import { Slider } from '../ui/fields.js';
import { Form } from '../ui/Form.js';
import { useKeys } from '../ui/useKeys.js';
import { figure } from '../ui/words.js';
import { routeTo } from './routeTo.js';
import type { Replay } from './useReplay.js';

/** How a game counts time, and how fast its replay runs. */
export interface Timeline {
  unit: 'Move' | 'Cycle';
  now: number;
  stride: number;
  strideMs: number;
}

interface Props {
  seat: Seat;
  at: number;
  replay: Replay;
  timeline: Timeline;
}

export function ReplayBar({ seat, at, replay, timeline }: Props) {
  const { seek, loading, error } = replay;
  const { unit, now, stride, strideMs } = timeline;
  const [started, setStarted] = useState(false);
  const playing = started && at < now;

  useEffect(() => {
    if (!playing || loading) return;
    const timer = setTimeout(() => seek(Math.min(at + stride, now)), strideMs);
    return () => clearTimeout(timer);
  }, [playing, loading, at, now, stride, strideMs, seek]);

  function toggle() {
    if (at === now) seek(0);
    setStarted(!playing);
  }

  function scrub(to: number) {
    setStarted(false);
    seek(Math.min(now, Math.max(0, to)));
  }

  async function fork() {
    navigate(routeTo(seat.kind, (await seat.fork(at)).id));
  }

  useKeys({ ' ': toggle, ',': () => scrub(at - 1), '.': () => scrub(at + 1) });

  return (
    <section className="replay-bar" aria-label="Replay">
      <Button
        icon={playing ? 'pause' : 'play'}
        label={playing ? 'Pause the replay' : 'Run the replay'}
        onClick={toggle}
      />
      <Slider
        label={unit}
        shown={`${figure(at)} of ${figure(now)}`}
        max={now}
        value={at}
        onChange={scrub}
        autoFocus
      />
      {!seat.watching && <Form submit="Play on from here" action={fork} />}
      <Button hint="T" onClick={() => seek(null)}>
        Back to now
      </Button>
      <Complaint error={error} />
    </section>
  );
}
