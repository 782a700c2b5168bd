import type { Type } from '@nestjs/common';
import type { GameDefinition, GameTypes } from '../../engine/definition.js';
import type { Dto } from '../../engine/input/fields.js';
import type { Caller } from '../runtime/caller.js';
import type { HistoricalView } from '../saves/game.js';

/** How the API names one kind of game, for the routes that all games have. */
export interface GameApi<T extends GameTypes = GameTypes> {
  kind: GameDefinition<T>;
  /** Where its routes are, such as `/v1/maze-games`. */
  path: string;
  /** As in the ids of operations: "MazeGame". */
  name: string;
  /** As in a sentence: "maze game". */
  noun: string;
  tag: string;
  /** The game as the API shows it. */
  view: Dto;
  /** A small game for the examples. */
  example: Pick<T, 'setup' | 'world'>;
  fork?: { request?: Dto; examples: Record<string, unknown> };
}

export interface TurnRange {
  at: number;
  moves: number;
  frames?: boolean;
}

/** What the routes of reports and streams must know too. */
export interface FeedApi<T extends GameTypes = GameTypes> extends GameApi<T> {
  reportTypes: readonly string[];
  report: Dto;
  reportPage: Dto;
  /** The provider that replays the turns of each move, if the game's stream has them. */
  turns?: Type<TurnSource<T>>;
}

export interface TurnSource<T extends GameTypes> {
  turnsAfter(game: HistoricalView<T>, range: TurnRange, caller: Caller): AsyncIterable<object[]>;
}
