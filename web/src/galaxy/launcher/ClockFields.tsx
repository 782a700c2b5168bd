import type { ClockSetting } from '../../api/types.js';
import { speedName, SPEEDS } from '../speeds.js';
import { forfeitWarning } from '../settings.js';
import { binderOf, Choice, NumberField, type Option, Slider } from '../../ui/fields.js';

/** The clock as the form has it. It keeps the values of the modes that are not chosen. */
interface Pace {
  mode: ClockSetting['mode'] | 'turns';
  secondsPerCycle: number;
  cyclesPerTurn?: number;
  turnTimeoutSeconds?: number;
  bankSeconds?: number;
}

type Rival = 'computer' | 'friend';

export const DEFAULT_PACE: Pace = { mode: 'realtime', secondsPerCycle: 0.5, cyclesPerTurn: 10 };

const MODES: Option<Pace['mode']>[] = [
  { value: 'realtime', label: 'Real time', about: 'Cycles pass by themselves, and you can pause.' },
  { value: 'lockstep', label: 'Lock-step', about: 'Cycles pass only when you step the clock.' },
  {
    value: 'turns',
    label: 'Turns',
    about: 'Both sides give orders and end their turn. Then a fixed number of cycles pass.',
  },
];

export function clockOf(pace: Pace, rival: Rival): ClockSetting {
  const { mode, secondsPerCycle, cyclesPerTurn, turnTimeoutSeconds, bankSeconds } = pace;
  switch (mode) {
    case 'realtime':
      // Against the computer the war starts paused, so that there is time to look around.
      return { mode, secondsPerCycle, paused: rival === 'computer' };
    case 'lockstep':
      return rival === 'friend' ? { mode, turnTimeoutSeconds } : { mode };
    case 'turns':
      return { mode: 'lockstep', cyclesPerTurn, turnTimeoutSeconds, bankSeconds };
  }
}

interface Props {
  pace: Pace;
  rival: Rival;
  onChange: (pace: Pace) => void;
}

export function ClockFields({ pace, rival, onChange }: Props) {
  const { mode, secondsPerCycle } = pace;
  const bind = binderOf(pace, onChange);
  const warning = forfeitWarning(clockOf(pace, rival));
  const timeout = (
    <NumberField
      label="Seconds allowed for a turn"
      min={1}
      placeholder={mode === 'turns' && pace.bankSeconds ? 'Only the time bank' : 'No limit'}
      {...bind('turnTimeoutSeconds')}
    />
  );
  return (
    <>
      <Choice label="Clock" options={MODES} {...bind('mode')} />
      {mode === 'realtime' && (
        <Slider
          label="Speed"
          shown={`${speedName(secondsPerCycle)}, a cycle every ${secondsPerCycle} s`}
          max={SPEEDS.length - 1}
          value={SPEEDS.indexOf(secondsPerCycle)}
          onChange={(index) => onChange({ ...pace, secondsPerCycle: SPEEDS[index] ?? 1 })}
        />
      )}
      {mode === 'lockstep' && rival === 'friend' && timeout}
      {mode === 'turns' && (
        <>
          <NumberField
            label="Cycles in a turn"
            min={1}
            max={1000}
            required
            {...bind('cyclesPerTurn')}
          />

          {timeout}
          <NumberField
            label="Time bank for the whole war, in seconds"
            min={1}
            placeholder="None"
            {...bind('bankSeconds')}
          />
        </>
      )}
      {warning && (
        <p className="advice" role="status">
          {warning} {rival === 'friend' && 'Your time starts the moment that your friend joins.'}
        </p>
      )}
    </>
  );
}
