import type { ActionRefusal } from '../engine/definition.js';

/** What a bot is sent for a turn. */
export interface Line {
  /** The game's view, in JSON. */
  game: string;
  reports: object[];
  refusals: ActionRefusal[];
  msLeft: number;
}

/** @param rules the game's rules, which only a bot's first line has */
export function lineFor({ game, reports, refusals, msLeft }: Line, rules?: object): string {
  return `{"game":${game},${JSON.stringify({ reports, refusals, msLeft, rules }).slice(1)}`;
}
