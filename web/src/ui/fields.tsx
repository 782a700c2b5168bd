import { type ComponentProps, type ReactNode, useId } from 'react';

type InputProps = Omit<ComponentProps<'input'>, 'value' | 'onChange'>;

interface FieldProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

/** A field with `first` gets the focus when its dialog opens. */
type FirstProps<T> = FieldProps<T> & { first?: boolean };

/** Makes a function that gives the props which tie a field to one of a form's values. */
export function binderOf<Values>(values: Values, onChange: (values: Values) => void) {
  return <Key extends keyof Values>(key: Key) => ({
    value: values[key],
    onChange: (value: Values[Key]) => onChange({ ...values, [key]: value }),
  });
}

export function TextField({ label, onChange, ...input }: FieldProps<string> & InputProps) {
  return (
    <label className="field">
      <span>{label}</span>
      <input autoComplete="off" {...input} onChange={(event) => onChange(event.target.value)} />
    </label>
  );
}

/** An empty field is `undefined`. */
export function NumberField({
  value,
  onChange,
  ...input
}: FieldProps<number | undefined> & InputProps) {
  return (
    <TextField
      type="number"
      {...input}
      value={String(value ?? '')}
      onChange={(text) => onChange(text === '' ? undefined : Number(text))}
    />
  );
}

type SliderProps = FieldProps<number> & InputProps & { shown?: string };

export function Slider({ label, shown, onChange, ...input }: SliderProps) {
  return (
    <label className="field">
      <span>
        {label} <b aria-hidden>{shown ?? input.value}</b>
      </span>
      <input
        type="range"
        aria-valuetext={shown}
        {...input}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
    </label>
  );
}

export function Checkbox({ label, value, onChange, first }: FirstProps<boolean>) {
  return (
    <label className="checkbox">
      <input
        type="checkbox"
        checked={value}
        data-first={first}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </label>
  );
}

type SelectProps = FirstProps<string> & { children: ReactNode };

export function Select({ label, value, onChange, first, children }: SelectProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} data-first={first} onChange={(e) => onChange(e.target.value)}>
        {children}
      </select>
    </div>
  );
}

export interface Option<T> {
  value: T;
  label: string;
  /** Shown under the group while this option is chosen. */
  about?: string;
}

type ChoiceProps<T> = FirstProps<T> & { options: readonly Option<T>[] };

/** Radio buttons, drawn as one segmented control. */
export function Choice<T extends string>(props: ChoiceProps<T>) {
  const { label, value, onChange, options, first } = props;
  const name = useId();
  const about = options.find((option) => option.value === value)?.about;
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      <div className="segments">
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              data-first={(first && option.value === value) || undefined}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {about && <small>{about}</small>}
    </fieldset>
  );
}
