import { NumberField } from '../ui/fields.js';

interface Props {
  value: number | undefined;
  onChange: (seed: number | undefined) => void;
}

export function SeedField(props: Props) {
  return <NumberField label="Seed" min={0} max={2 ** 32 - 1} placeholder="Random" {...props} />;
}
