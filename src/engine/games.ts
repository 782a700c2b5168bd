import type { GameDefinition } from './definition.js';
import { GALAXY } from './galaxy/definition.js';
import { MAZE } from './maze/definition.js';
import { quote } from './refusal.js';

/** Every game that the server, the tournaments and the commands know. */
export const GAMES: GameDefinition[] = [MAZE, GALAXY];

export function gameNamed(name: string): GameDefinition {
  const game = GAMES.find((known) => known.name === name);
  if (game) return game;
  throw new Error(`this release has no game ${quote(name)}`);
}
