import type { Dto } from '../../http/schema/fields.js';
import type { GameKind } from '../game-kind.js';
import type { GameTypes, Past } from '../game.js';
import type { History } from '../history/history.js';

export interface TurnRange {
  at: number;
  moves: number;
  frames?: boolean;
}

/** What the routes that both games have must know of one of them. */
export interface GameApi<T extends GameTypes> {
  kind: GameKind<T>;
  /** As in a sentence: "maze game". */
  noun: string;
  tag: string;
  /** The game as it is shown. Its name is part of the operations' ids. */
  view: Dto;
  save: Dto;
  /** A save that imports as it stands. */
  exampleSave: () => unknown;
  reportTypes: readonly string[];
  reportPage: Dto;
  /** For a game that is played in turns: those of each of the next moves after a moment. */
  turnsAfter?(
    this: void,
    history: History,
    game: Past<T>,
    range: TurnRange,
  ): AsyncIterable<object[]>;
}
