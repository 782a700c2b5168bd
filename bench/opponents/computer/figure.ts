import type { Game } from './match.js';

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

/** Games won, drawn and lost. With `least`, that percentage of wins is the target. */
export function record(name: string, games: readonly Game[], least?: number): Figure {
  const won = games.filter((game) => game.won).length;
  const lost = games.filter((game) => game.lost).length;
  const share = (100 * won) / games.length;
  const measured = `${won}-${games.length - won - lost}-${lost}  ${percent(share).padStart(6)}`;
  return { ...(least !== undefined && atLeast(name, share, least)), name, measured };
}

export function lineOf({ name, measured, target }: Figure): string {
  const verdict = target ? `${target.text.padEnd(18)} ${target.isMet ? 'met' : 'MISSED'}` : '';
  return `  ${name.padEnd(56)} ${measured.padStart(20)}   ${verdict}`.trimEnd();
}
