import type { Dto } from '../../engine/input/dto.js';
import type { Caller } from '../runtime/caller.js';
import type { GameKind } from '../saves/game-kind.js';
import type { GameTypes, Past } from '../saves/game.js';
import type { History } from '../saves/history/history.js';

export interface TurnRange {
  at: number;
  moves: number;
  frames?: boolean;
}

/** What the routes that both games have must know of one of them. */
export interface GameApi<T extends GameTypes> {
  kind: GameKind<T>;
  /** As in the ids of operations: "MazeGame". */
  name: string;
  /** As in a sentence: "maze game". */
  noun: string;
  tag: string;
  /** The game as the API shows it. */
  view: Dto;
  save: Dto;
  /** A save that imports as it stands. */
  exampleSave: () => unknown;
  reportTypes: readonly string[];
  reportPage: Dto;
  /** For a game that is played in turns, this gives the turns of each move in a range. */
  turnsAfter?(
    this: void,
    history: History,
    game: Past<T>,
    range: TurnRange,
    caller: Caller,
  ): AsyncIterable<object[]>;
}
