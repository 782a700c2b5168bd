import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '../ui/Button.js';
import { ErrorMessage } from '../ui/ErrorMessage.js';
import { Slider } from '../ui/fields.js';
import { useKeys } from '../ui/useKeys.js';
import { figure } from '../ui/words.js';
import type { Replay } from './useReplay.js';

/** A game's unit of time and its length. A running replay advances by `stride` every `strideMs`. */
export interface Timeline {
  unit: 'Move' | 'Cycle';
  now: number;
  stride: number;
  strideMs: number;
}

/** Draws a chart of the game over time, on which a click picks a moment. */
export type RenderChart = (props: { at?: number; onPick: (at: number) => void }) => ReactNode;

interface Props {
  fork: ReactNode;
  at: number;
  replay: Replay;
  timeline: Timeline;
  chart?: RenderChart;
}

export function ReplayBar({ fork, at, replay, timeline, chart }: Props) {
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

  useKeys({ ' ': toggle, ',': () => scrub(at - 1), '.': () => scrub(at + 1) });

  return (
    <section className="replay-bar" aria-label="Replay">
      {chart?.({ at, onPick: scrub })}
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
      {fork}
      <Button hint="T" onClick={() => seek(null)}>
        Back to now
      </Button>
      <ErrorMessage error={error} />
    </section>
  );
}
