export const figure = (value: number): string => value.toLocaleString('en');

export const whole = (value: number): string => figure(Math.round(value));

export const count = (n: number, one: string, many = `${one}s`): string =>
  `${figure(n)} ${n === 1 ? one : many}`;

export const times = (n: number, name: string): string => (n === 1 ? name : `${n} × ${name}`);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const sentence = (text: string): string =>
  capitalised(/[.!?]$/.test(text) ? text : `${text}.`);

/** Keeps one decimal, so that 75.4% can be told from the 75% threshold. */
export const percent = (value: number): string => `${Number(value.toFixed(1))}%`;

/** Writes a share from 0 to 1 in percent. */
export const shareText = (share: number): string => percent(100 * share);

/** In the largest unit that gives a whole number, such as "90 seconds" or "2 minutes". */
export function duration(seconds: number): string {
  if (seconds % 86_400 === 0) return count(seconds / 86_400, 'day');
  if (seconds % 3600 === 0) return count(seconds / 3600, 'hour');
  return seconds % 60 === 0 ? count(seconds / 60, 'minute') : count(seconds, 'second');
}

export const dateOf = (time: string | number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Keeps a name that may run from right to left from reordering the words and figures round it. */
export const isolated = (name: string): string =>
  /[^\0-\u058f]/.test(name) ? `\u2068${name}\u2069` : name;
