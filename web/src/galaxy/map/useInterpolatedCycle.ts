import { useEffect, useRef, useState } from 'react';
import type { Galaxy } from '../../api/types.js';

const STEP_MS = 450;

/**
 * Returns the cycle as a fractional number that changes on every frame, so that fleets move smoothly.
 * While the clock runs it approaches the next cycle. After a manual step it approaches the new one.
 */
export function useInterpolatedCycle(
  { cycle, clock, status, fleets }: Galaxy,
  live: boolean,
): number {
  const [shown, setShown] = useState(cycle);
  const latest = useRef(cycle);
  const running = live && status === 'playing' && clock.mode === 'realtime' && !clock.paused;
  const target = running ? cycle + 1 : cycle;
  const ms = running ? (clock.secondsPerCycle ?? 1) * 1000 : STEP_MS;
  const moving = fleets.some((fleet) => fleet.journey);

  useEffect(() => {
    const from = running ? Math.max(latest.current, target - 2) : latest.current;
    const start = performance.now();
    let frame = requestAnimationFrame(function draw() {
      const share = moving ? Math.min(1, (performance.now() - start) / ms) : 1;
      latest.current = moving ? from + (target - from) * share : cycle;
      setShown(latest.current);
      if (share < 1) frame = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(frame);
  }, [cycle, target, ms, running, moving]);

  return shown;
}
