import type { ClockSetting } from '../api/types.js';
import { speedName, SPEEDS } from '../galaxy/speeds.js';
import { Choice, type Option, Slider } from '../ui/fields.js';

export interface Pace {
  mode: ClockSetting['mode'];
  secondsPerCycle: number;
}

export const USUAL_PACE: Pace = { mode: 'realtime', secondsPerCycle: 0.5 };

const MODES: Option<Pace['mode']>[] = [
  { value: 'realtime', label: 'Real time', about: 'Cycles pass by themselves, and you can pause.' },
  { value: 'lockstep', label: 'Lock-step', about: 'Cycles pass only when you step the clock.' },
];

/** Against the computer a real-time galaxy starts paused, so that there is time to look around. */
export function clockOf({ mode, secondsPerCycle }: Pace, paused: boolean): ClockSetting {
  return mode === 'realtime' ? { mode, secondsPerCycle, paused } : { mode };
}

export function ClockFields({ pace, onChange }: { pace: Pace; onChange: (pace: Pace) => void }) {
  const { mode, secondsPerCycle } = pace;
  return (
    <>
      <Choice
        label="Clock"
        options={MODES}
        value={mode}
        onChange={(next) => onChange({ ...pace, mode: next })}
      />
      {mode === 'realtime' && (
        <Slider
          label="Speed"
          shown={`${speedName(secondsPerCycle)}, a cycle every ${secondsPerCycle} s`}
          max={SPEEDS.length - 1}
          value={SPEEDS.indexOf(secondsPerCycle)}
          onChange={(index) => onChange({ ...pace, secondsPerCycle: SPEEDS[index] ?? 1 })}
        />
      )}
    </>
  );
}
