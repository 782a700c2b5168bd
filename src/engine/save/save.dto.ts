import { IsObject } from 'class-validator';
import type { Entry, GameTypes } from '../definition.js';
import { EARLY_END_REASONS } from '../early-end.js';
import { GAME_NAME, MOMENT } from '../input/common.js';
import { ApiField, type Dto, named } from '../input/fields.js';
import {
  type Union,
  unionOf,
  ValidateEnum,
  ValidateField,
  ValidateInteger,
  ValidateObject,
  ValidateString,
  ValidateUnion,
} from '../input/validators.js';

export const FORMAT = 'starmaze-save';
export const FORMAT_VERSION = 1;

const ARENA = ApiField(
  "The result, and the bots' logs, drawings and refusals, in a file from `starmaze arena`. The hash does not cover it. An import keeps the well-formed parts of its `debug` for the importer, and drops the rest. No export has it.",
  { type: 'object', additionalProperties: true },
  { optional: true },
);

/** The fields that the save files of every game have. */
class SaveBase {
  @ValidateEnum('Marks the file as a save.', { values: [FORMAT] })
  format!: string;

  @ValidateInteger('The version of the file format.', { min: 1, example: FORMAT_VERSION })
  formatVersion!: number;

  @ValidateInteger('The version of the rules that the game uses.', { min: 1, example: 1 })
  rulesVersion!: number;

  @ValidateString("The game's name. Only this field and `arena` may be edited.", GAME_NAME)
  name!: string;

  @ValidateInteger('The `moveCount` or `cycle` that the game has reached.', MOMENT)
  at!: number;

  @ValidateString(
    'SHA-256 of the file, less `name` and `arena`, and of the state that it leads to.',
    {
      maxLength: 64,
      example: '9f2c…',
    },
  )
  hash!: string;

  @ValidateField(ARENA, 'an object', { optional: true }, (options) => [IsObject(options)])
  arena?: object;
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
export type SaveHeader<T extends GameTypes> = Omit<Save<T>, 'journal' | 'hash' | 'arena'>;

/** The command by which a clock or a tournament ends a game. A game with two sides adds `winner`. */
export class EndCommand {
  @ValidateEnum('A clock or a tournament ended the game.', { values: ['end'] }) type!: string;
  @ValidateEnum('Why it did so.', { values: EARLY_END_REASONS, open: true }) reason!: string;
}

/**
 * Makes the classes of one game's save file and of its journal's entries, with names such as
 * `GalaxySave` and `GalaxyBuildEntry`.
 * @param commands the class of each command, by its `type`
 */
export function saveClasses(
  kind: string,
  sides: readonly string[],
  setup: Dto,
  world: Dto,
  commands: Record<string, Dto>,
): { save: Dto; entry: Union } {
  const entries = Object.entries(commands).map(([type, command]) => {
    class Entry extends command {
      @ValidateInteger('The `moveCount` or `cycle` at which it was given.', MOMENT) at!: number;
      @ValidateEnum('Who gave it.', { values: sides }) side!: string;
    }
    return [type, named(Entry, kind, type, 'entry')] as const;
  });
  const entry = unionOf('type', Object.fromEntries(entries));

  class GameSave extends SaveBase {
    @ValidateEnum('The kind of game.', { values: [kind] }) kind!: string;
    @ValidateEnum('The seat that was exported, which the importer takes.', { values: sides })
    side!: string;
    @ValidateObject('The request that made the game.', { type: setup }) setup!: object;
    @ValidateObject('The initial state, from which the journal is replayed.', { type: world })
    world!: object;
    @ValidateUnion("Every command, in order. The built-in opponents' are among them.", {
      ...entry,
      isArray: true,
    })
    journal!: object[];
  }
  return { save: named(GameSave, kind, 'save'), entry };
}
