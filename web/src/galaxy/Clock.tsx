import type { Advance } from '../api/types.js';
import { Button } from '../ui/Button.js';
import { attempt } from '../ui/notices.js';
import { useGuarded } from '../ui/useAction.js';
import { useKeys } from '../ui/useKeys.js';
import { figure } from '../ui/words.js';
import { STOP_REPORTS } from './reports.js';
import { hasEndedTurn } from './selectors.js';
import { speedName, SPEEDS } from './speeds.js';
import { TimeBanks } from './TimeBanks.js';
import { useGalaxy } from './GalaxyContext.js';

const MAX_SKIP_CYCLES = 200;

export function Clock() {
  const { galaxy, current, isPlaying, present } = useGalaxy();
  const { mode, paused, cyclesPerTurn } = current.clock;
  const Controls = mode === 'realtime' ? RealTime : cyclesPerTurn ? Turns : LockStep;
  // In a replay the other controls would be mistaken for its own, and would take its keys.
  const showsControls = isPlaying && (present || Controls === Turns);
  return (
    <section className="clock" aria-label="Clock">
      <dl className="figures">
        <div>
          <dt>{paused && present && galaxy.status === 'playing' ? 'Paused' : 'Cycle'}</dt>
          <dd>{figure(galaxy.cycle)}</dd>
        </div>
      </dl>
      <TimeBanks />
      {showsControls && <Controls />}
    </section>
  );
}

function RealTime() {
  const { session, galaxy } = useGalaxy();
  const { paused = false, secondsPerCycle = 1 } = galaxy.clock;
  const toggle = () => attempt(session.setPaused(!paused));
  const setSpeed = (speed: number | undefined) => speed && attempt(session.setSpeed(speed));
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
  const { session, galaxy } = useGalaxy();
  // Each request counts from the displayed cycle, so neither a held key nor a delay piles steps up.
  const { run } = useGuarded((how: Advance) => session.advance(how));
  const step = () => attempt(run({ untilCycle: galaxy.cycle + 1 }));
  const skip = () =>
    attempt(run({ untilCycle: galaxy.cycle + MAX_SKIP_CYCLES, stopOnReport: STOP_REPORTS }));
  useKeys({ ' ': step, n: skip });

  return (
    <>
      <Button icon="step" label="Step one cycle" repeatable hint="Space" onClick={step} />
      <Button icon="skip" label="Next event" hint="N" look="primary" onClick={skip}>
        <span className="roomy">Next event</span>
      </Button>
    </>
  );
}

function Turns() {
  const { session, current } = useGalaxy();
  const hasEnded = hasEndedTurn(current, current.you);
  // Naming the cycle makes the request safe to repeat: it cannot end the next turn as well.
  const endTurn = () => session.advance({ untilCycle: current.cycle + 1 });
  useKeys({ n: (event) => !event.repeat && attempt(endTurn()) });
  return (
    <Button
      hint="N"
      look={hasEnded ? undefined : 'primary'}
      aria-disabled={hasEnded}
      action={endTurn}
      data-end-turn
    >
      {hasEnded ? 'Turn ended' : 'End turn'}
    </Button>
  );
}
