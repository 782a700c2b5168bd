export const figure = (value: number): string => value.toLocaleString('en');

export const count = (n: number, one: string, many = `${one}s`): string =>
  `${figure(n)} ${n === 1 ? one : many}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const sentence = (text: string): string =>
  capitalised(/[.!?]$/.test(text) ? text : `${text}.`);

/** One decimal, so that 75.4% is not shown as the 75% that it has passed. */
export const percent = (value: number): string => `${Number(value.toFixed(1))}%`;
