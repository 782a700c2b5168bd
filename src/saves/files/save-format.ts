import type { Fault } from '../../http/problems/problem.js';
import type { Dto, Shape } from '../../http/schema/fields.js';
import type { GameRules } from '../game-kind.js';
import type { GameTypes } from '../game.js';
import type { Save } from './save.dto.js';

/** How one kind of game's save files are checked. */
export interface SaveFormat<T extends GameTypes> {
  rules: GameRules<T>;
  dto: Dto<Save<T>>;
  entry: Shape;
  /** What is wrong with a save whose every field has the right shape. */
  faultsOf(save: Omit<Save<T>, 'journal'>): Fault[];
}

/** A save that cannot be imported. The message says whether it is truncated, edited or newer. */
export class InvalidSave extends Error {
  constructor(
    detail: string,
    readonly pointer = '',
  ) {
    super(detail);
  }

  static edited({ detail, pointer }: Fault): InvalidSave {
    return new InvalidSave(`the save was edited or is damaged: ${detail}`, pointer);
  }
}
