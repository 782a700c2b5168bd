import { Checkbox, Choice, type Option } from '../../ui/fields.js';

export interface Privacy {
  standings: 'named' | 'anonymous';
  secretShown: boolean;
}

const STANDINGS: Option<Privacy['standings']>[] = [
  {
    value: 'anonymous',
    label: 'Anonymous',
    about:
      'An entrant sees their own name, and the others under labels. Organisers see every name.',
  },
  {
    value: 'named',
    label: 'Named',
    about: 'Every entrant and spectator sees each name with its result.',
  },
];

export function PrivacyFields(props: { value: Privacy; onChange: (value: Privacy) => void }) {
  const { standings, secretShown } = props.value;
  return (
    <>
      <Choice
        label="Standings"
        options={STANDINGS}
        value={standings}
        onChange={(to) => props.onChange({ standings: to, secretShown })}
      />
      <Checkbox
        label="Show the secret at the end"
        value={secretShown}
        onChange={(to) => props.onChange({ standings, secretShown: to })}
      />
      <small>
        Entrants can then see the seeds, and export and rehearse the games. Leave it off if a resit
        will use the same secret.
      </small>
    </>
  );
}
