/** One line of the benchmark. */
export interface Figure {
  readonly name: string;
  readonly measured: string;
  /** Absent for a figure that is only reported. */
  readonly target?: { readonly text: string; readonly isMet: boolean };
}

export function percent(value: number): string {
  return `${value.toFixed(1)}%`;
}

export function atLeast(name: string, value: number, least: number): Figure {
  return { name, measured: percent(value), target: { text: `≥ ${least}%`, isMet: value >= least } };
}

export function lineOf({ name, measured, target }: Figure): string {
  const verdict = target ? `${target.text.padEnd(22)} ${target.isMet ? 'met' : 'MISSED'}` : '';
  return `  ${name.padEnd(58)} ${measured.padStart(14)}   ${verdict}`.trimEnd();
}
