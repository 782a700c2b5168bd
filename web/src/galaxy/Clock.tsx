import { useRef } from 'react';
import type { Advance } from '../api/types.js';
import { Button } from '../ui/Button.js';
import { attempt } from '../ui/notices.js';
import { useKeys } from '../ui/useKeys.js';
import { figure } from '../ui/words.js';
import { EVENTS } from './news.js';
import { speedName, SPEEDS } from './speeds.js';
import { useBridge } from './useBridge.js';

const LONGEST_SKIP = 200;

export function Clock() {
  const { galaxy, commanding, present } = useBridge();
  const { mode, paused } = galaxy.clock;
  return (
    <section className="clock" aria-label="Clock">
      <dl className="figures">
        <div>
          <dt>{paused && present && galaxy.status === 'playing' ? 'Paused' : 'Cycle'}</dt>
          <dd>{figure(galaxy.cycle)}</dd>
        </div>
      </dl>
      {commanding && (mode === 'realtime' ? <RealTime /> : <LockStep />)}
    </section>
  );
}

function RealTime() {
  const { table, galaxy } = useBridge();
  const { paused = false, secondsPerCycle = 1 } = galaxy.clock;
  const toggle = () => attempt(table.setPaused(!paused));
  const setSpeed = (speed: number | undefined) => speed && attempt(table.setSpeed(speed));
  useKeys({
    ' ': toggle,
    '[': () => setSpeed(SPEEDS.findLast((speed) => speed > secondsPerCycle)),
    ']': () => setSpeed(SPEEDS.find((speed) => speed < secondsPerCycle)),
  });

  const speeds = [...new Set([...SPEEDS, secondsPerCycle])].sort((a, b) => b - a);
  return (
    <>
      <Button
        icon={paused ? 'play' : 'pause'}
        label={paused ? 'Resume' : 'Pause'}
        hint="Space"
        look={paused ? 'primary' : undefined}
        onClick={toggle}
      >
        <span className="roomy">{paused ? 'Resume' : 'Pause'}</span>
      </Button>
      <select
        aria-label="Speed"
        title="Cycles a second"
        value={secondsPerCycle}
        onChange={(event) => setSpeed(Number(event.target.value))}
      >
        {speeds.map((speed) => (
          <option key={speed} value={speed}>
            {speedName(speed)}
          </option>
        ))}
      </select>
    </>
  );
}

function LockStep() {
  const { table } = useBridge();
  const pending = useRef(0);

  function advance(how: Advance, keyIsHeld = false) {
    // A held key must not pile up steps that run on after it is let go.
    if (keyIsHeld && pending.current > 0) return;
    pending.current++;
    attempt(table.advance(how).finally(() => pending.current--));
  }
  const step = (keyIsHeld?: boolean) => advance({ cycles: 1 }, keyIsHeld);
  const skip = (keyIsHeld?: boolean) =>
    advance({ cycles: LONGEST_SKIP, stopOnReport: EVENTS }, keyIsHeld);
  useKeys({ ' ': (event) => step(event.repeat), n: (event) => skip(event.repeat) });

  return (
    <>
      <Button icon="step" label="Step one cycle" hint="Space" onClick={() => step()} />
      <Button icon="skip" label="Next event" hint="N" look="primary" onClick={() => skip()}>
        <span className="roomy">Next event</span>
      </Button>
    </>
  );
}
