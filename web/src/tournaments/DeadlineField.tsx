import { useState } from 'react';
import { TextField } from '../ui/fields.js';

/** A moment as a `datetime-local` field has it: in local time, and to the minute. */
function localTime(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

interface Props {
  label: string;
  /** As the API has it. */
  value: string | null;
  onChange: (value: string | null) => void;
  required?: boolean;
}

/** A time in the future. One that has passed may stay, as long as it is not edited. */
export function DeadlineField({ value, onChange, ...field }: Props) {
  const [text, setText] = useState(value ? localTime(new Date(value)) : '');
  const [min, setMin] = useState<string>();

  function change(next: string) {
    setText(next);
    setMin(localTime(new Date()));
    onChange(next ? new Date(next).toISOString() : null);
  }

  return (
    <TextField
      {...field}
      type="datetime-local"
      min={min}
      max="9999-12-31T23:59"
      value={text}
      onChange={change}
    />
  );
}
