import type { MazeGameSetup } from './dto/setup.dto.js';
import type { Maze } from './maze.js';
import type { Actor } from './turn.js';

export const SIDES = ['player', 'ghosts'] as const;
export type Side = (typeof SIDES)[number];

/** The `ghostStrategy` that gives the ghosts a seat. */
export const BOT = 'bot';

/** The strategy that takes over from a ghosts' bot which has given up. */
export const SUBSTITUTE = 'chase';

/** Built-in ghosts need no seat, since they reply within the player's move. */
export function sidesOf({ ghostStrategy, playerStrategy }: MazeGameSetup): readonly Side[] {
  if (ghostStrategy !== BOT) return ['player'];
  return playerStrategy ? ['ghosts', 'player'] : SIDES;
}

export const sideOnTurn = ({ actor }: Maze): Side => (actor === 'player' ? 'player' : 'ghosts');

/** The ghosts that move before the player's next turn, in order. */
export function ghostsToMove({ turnOrder, actor }: Maze): Actor[] {
  const coming = [...turnOrder, ...turnOrder].slice(turnOrder.indexOf(actor));
  return coming.slice(0, coming.indexOf('player'));
}
