import { TextField } from '../ui/fields.js';

interface Props {
  value: number | undefined;
  onChange: (seed: number | undefined) => void;
}

export function SeedField({ value, onChange }: Props) {
  return (
    <TextField
      label="Seed"
      type="number"
      min={0}
      max={2 ** 32 - 1}
      placeholder="Random"
      value={String(value ?? '')}
      onChange={(text) => onChange(text === '' ? undefined : Number(text))}
    />
  );
}
