import type { Entry, GameTypes, InitialState } from '../server/saves/game.js';

/** The part of a game's engine that a replay needs. All of it must be deterministic. */
export interface GameRules<T extends GameTypes> {
  /** The kind's name in databases and save files. */
  readonly name: string;
  /** The version that new games get. */
  readonly rulesVersion: number;
  begin(initial: InitialState<T>): { state: T['state']; events: T['event'][] };
  /** Plays a command again. It throws if the command is not legal. */
  replay(state: T['state'], entry: Entry<T>): void;
  /** Lets one moment pass. A game without it moves on only by commands. */
  tick?(state: T['state']): T['event'][];
  momentOf(state: T['state']): number;
  snapshot(state: T['state']): unknown;
  restore(initial: InitialState<T>, snapshot: unknown): T['state'];
}
