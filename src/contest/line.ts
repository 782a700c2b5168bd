import type { ActionRefusal } from '../engine/definition.js';
import { DEFAULTS, type TournamentSetup } from './setup.dto.js';

/** What a bot is sent for a turn. */
export interface Line {
  /** The game's view, in JSON. */
  game: string;
  /** The fields of the view that the line has too. */
  prompt?: object;
  reports: object[];
  refusals: ActionRefusal[];
  msLeft: number;
}

/** @param rules the game's rules, which only a bot's first line has */
export function lineFor({ game, prompt, reports, refusals, msLeft }: Line, rules?: object): string {
  const rest = JSON.stringify({ ...prompt, reports, refusals, msLeft, rules });
  return `{"game":${game},${rest.slice(1)}`;
}

/** A bank of 20 days stands for no clock. In milliseconds it still fits in 32 bits. */
export const ENDLESS_BANK_SECONDS = 20 * 86_400;

/** The most time that a line offers. With no clock it is the usual, since a bot may plan to use it all. */
export function mostMsLeft(setup: Pick<TournamentSetup, 'turnTimeoutSeconds' | 'bankSeconds'>) {
  const { turnTimeoutSeconds, bankSeconds } = setup;
  const bank = bankSeconds === ENDLESS_BANK_SECONDS ? DEFAULTS.bankSeconds : bankSeconds;
  return Math.round(1000 * (turnTimeoutSeconds + bank));
}
