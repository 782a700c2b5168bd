import { ValidateEnum, ValidateInteger, ValidateString } from '../input/validators.js';
import { GAME_NAME, MOMENT } from '../../server/games/game.dto.js';
import type { Entry, GameTypes } from '../../server/saves/game.js';

export const FORMAT = 'starmaze-save';
export const FORMAT_VERSION = 1;

/** The fields that save files of both games have. */
export class SaveBase {
  @ValidateEnum('Marks the file as a save.', { values: [FORMAT] })
  format!: string;

  @ValidateInteger('The version of the file format.', { min: 1, example: FORMAT_VERSION })
  formatVersion!: number;

  @ValidateInteger('The version of the rules that the game uses.', { min: 1, example: 1 })
  rulesVersion!: number;

  @ValidateString("The game's name. This is the only field that may be edited.", GAME_NAME)
  name!: string;

  @ValidateInteger('The `moveCount` or `cycle` that the game has reached.', MOMENT)
  at!: number;

  @ValidateString('SHA-256 of the rest of the file and of the state that it leads to.', {
    maxLength: 64,
    example: '9f2c…',
  })
  hash!: string;
}

export interface Save<T extends GameTypes> extends SaveBase {
  kind: string;
  /** The seat that exported it, which the importer takes. */
  side: T['side'];
  setup: T['setup'];
  world: T['world'];
  journal: Entry<T>[];
}

/** The fields of a save that are known before its journal is read. */
export type SaveHeader<T extends GameTypes> = Omit<Save<T>, 'journal' | 'hash'>;
