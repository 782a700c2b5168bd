type Target = { atLeast: number } | { atMost: number };

export const round = (value: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 });

export function heading(title: string): void {
  console.log(`\n${title}`);
}

/** Prints a figure, and beside it any target and whether it is met. */
export function figure(what: string, value: number, unit: string, target?: Target): void {
  console.log(
    `  ${what.padEnd(62)}${round(value).padStart(9)} ${unit.padEnd(10)}${verdict(value, target)}`,
  );
}

function verdict(value: number, target?: Target): string {
  if (!target) return '';
  const [bound, isMet] =
    'atLeast' in target
      ? [`≥ ${round(target.atLeast)}`, value >= target.atLeast]
      : [`≤ ${round(target.atMost)}`, value <= target.atMost];
  return `target ${bound}: ${isMet ? 'met' : 'MISSED'}`;
}
