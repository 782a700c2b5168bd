import { Field } from '../../http/schema/fields.js';
import { choice, integer, text } from '../../http/schema/shapes.js';
import { GAME_NAME, MOMENT } from '../api/game.dto.js';
import type { Entry, GameTypes } from '../game.js';

export const FORMAT = 'starmaze-save';
export const FORMAT_VERSION = 1;

/** The fields that save files of both games have. */
export class SaveBase {
  @Field('Marks the file as a save.', choice([FORMAT]))
  format!: string;

  @Field('The version of this layout.', integer(FORMAT_VERSION, { min: 1 }))
  formatVersion!: number;

  @Field('The version of the rules that the game keeps to.', integer(1, { min: 1 }))
  rulesVersion!: number;

  @Field("The game's name. It alone may be edited.", GAME_NAME)
  name!: string;

  @Field('The `moveCount` or `cycle` that the game has reached.', MOMENT)
  at!: number;

  @Field('SHA-256 of the rest of the file and of the state that it leads to.', text('9f2c…', 64))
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

/** All of a save that is known before its journal is read. */
export type SaveHeader<T extends GameTypes> = Omit<Save<T>, 'journal' | 'hash'>;
