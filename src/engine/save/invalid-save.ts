import type { Fault } from '../../server/errors/problem.js';
import type { Dto } from '../input/dto.js';
import type { Union } from '../input/validators.js';
import type { GameRules } from '../definition.js';
import type { GameTypes } from '../../server/saves/game.js';
import type { Save } from './save.dto.js';

/** How one kind of game's save files are checked. */
export interface SaveFormat<T extends GameTypes> {
  rules: GameRules<T>;
  dto: Dto<Save<T>>;
  entry: Union;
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
