import type { Move } from './moves.js';

/** An actor's index in this list is its number: 0 for the player, then 1 to 4 for the ghosts. */
export const ACTORS = ['player', 'ghost1', 'ghost2', 'ghost3', 'ghost4'] as const;
export const PLAYER = 0;
export const TURN_OUTCOMES = ['moved', 'blocked', 'passed'] as const;
export const TURN_EFFECTS = ['cookie', 'portal', 'caught', 'screen-cleared'] as const;

export type Actor = (typeof ACTORS)[number];

/** A column and a row, counted from 0 at the top left. */
export interface Point {
  x: number;
  y: number;
}

/** What one character did on one turn. */
export interface Turn {
  actor: Actor;
  move: Move;
  outcome: (typeof TURN_OUTCOMES)[number];
  from: Point;
  /** Where the character ended up, after any portal. For a catch, the meeting cell. */
  to: Point;
  effects: (typeof TURN_EFFECTS)[number][];
  /** The screen that the turn was played on. */
  screen: number;
  score: number;
  lives: number;
  /** The board after the turn, but before a lost life or a new screen resets the positions. */
  frame?: string[];
}
