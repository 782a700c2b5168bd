import { NumberField } from '../../ui/fields.js';
import { DeadlineField } from '../DeadlineField.js';
import type { Bind } from './draft.js';

export function TimeFields({ turn, bind }: { turn: string; bind: Bind }) {
  const seconds = { min: 0, step: 'any' };
  return (
    <>
      <div className="columns field-pair">
        <NumberField
          label={`Seconds for a ${turn}`}
          placeholder="5"
          {...seconds}
          {...bind('turnTimeoutSeconds')}
        />
        <NumberField
          label="Time bank, in seconds"
          placeholder="30"
          {...seconds}
          {...bind('bankSeconds')}
        />
      </div>
      <small>
        Time beyond the limit comes out of the bank, and whoever empties it loses that game. These
        times suit bots, so allow more if people play by hand.
      </small>
      <DeadlineField label="Deadline, if any" {...bind('endsAt')} />
    </>
  );
}
