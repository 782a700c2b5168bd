import { type ReactNode, useEffect, useState } from 'react';
import type { DebugEntry, Game } from '../api/types.js';
import { Button } from '../ui/Button.js';
import { ErrorMessage } from '../ui/ErrorMessage.js';
import { Slider } from '../ui/fields.js';
import type { IconName } from '../ui/Icon.js';
import { useKeys } from '../ui/useKeys.js';
import { figure } from '../ui/words.js';
import type { LiveGame } from './LiveGame.js';
import { MarksLegend, SliderMarks } from './marks/SliderMarks.js';
import { type Losses, useMarks } from './marks/useMarks.js';
import type { Replay } from './useReplay.js';

/** A game's unit of time and its length. A running replay advances by `stride` every `strideMs`. */
export interface Timeline {
  /** Such as "Move". */
  unit: string;
  now: number;
  stride: number;
  strideMs: number;
  losses: Losses;
}

/** Draws a chart of the game over time, on which a click picks a moment. */
export type RenderChart = (props: { at?: number; onPick: (at: number) => void }) => ReactNode;

interface Props<G extends Game> {
  live: LiveGame<G>;
  /** Those of the bot whose refusals are marked. */
  entries: DebugEntry[];
  fork: ReactNode;
  at: number;
  replay: Replay;
  timeline: Timeline;
  chart?: RenderChart;
}

export function ReplayBar<G extends Game>(props: Props<G>) {
  const { live, entries, fork, at, replay, timeline, chart } = props;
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

  const { marks, error: marksError } = useMarks(live, timeline.losses, entries);
  const [hidden, setHidden] = useState<string[]>([]);
  const shown = marks.filter(({ kind }) => !hidden.includes(kind));
  const marked = shown.flatMap(({ moments }) => moments).sort((a, b) => a - b);
  const previousMark = marked.findLast((moment) => moment < at);
  const nextMark = marked.find((moment) => moment > at);

  const goTo = (to: number | undefined) => () => scrub(to ?? at);
  useKeys({
    ' ': toggle,
    ',': goTo(at - 1),
    '.': goTo(at + 1),
    j: goTo(previousMark),
    k: goTo(nextMark),
  });
  const jump = (icon: IconName, label: string, hint: string, to: number | undefined) => (
    <Button
      {...{ icon, label, hint }}
      repeatable
      aria-disabled={to === undefined || to < 0 || to > now}
      onClick={goTo(to)}
    />
  );

  return (
    <section className="replay-bar" aria-label="Replay">
      {chart?.({ at, onPick: scrub })}
      <div className="transport">
        {marks.length > 0 && jump('previous-mark', 'Previous mark', 'J', previousMark)}
        {jump('left', 'Step back', ',', at - 1)}
        <Button
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause the replay' : 'Run the replay'}
          onClick={toggle}
        />
        {jump('right', 'Step forward', '.', at + 1)}
        {marks.length > 0 && jump('next-mark', 'Next mark', 'K', nextMark)}
      </div>
      <div className="timeline">
        <Slider
          label={unit}
          shown={`${figure(at)} of ${figure(now)}`}
          max={now}
          value={at}
          onChange={scrub}
          autoFocus
        />
        <SliderMarks marks={shown} unit={unit} now={now} onPick={scrub} />
        <MarksLegend marks={marks} hidden={hidden} onChange={setHidden} />
      </div>
      {fork}
      <Button hint="T" onClick={() => seek(null)}>
        Back to now
      </Button>
      <ErrorMessage error={error ?? marksError} />
    </section>
  );
}
