import { EARLY_END_REASONS } from '../early-end.js';
import type { Dto } from '../input/dto.js';
import { unionOf, ValidateEnum, ValidateInteger, type Union } from '../input/validators.js';
import { MOMENT } from '../../server/games/game.dto.js';

export class EndCommand {
  @ValidateEnum('A clock or a tournament ended the game.', { values: ['end'] }) type!: string;
  @ValidateEnum('Why it did so.', { values: EARLY_END_REASONS, open: true }) reason!: string;
}

/**
 * Makes the classes of a journal's entries, by adding `at` and `side` to each command's class.
 * @param prefix starts the name of each schema, as in `GalaxyBuildEntry`
 */
export function journalEntryOf(
  prefix: string,
  sides: readonly string[],
  commands: Record<string, Dto>,
): Union {
  const entries = Object.entries(commands).map(([type, command]) => {
    class Entry extends command {
      @ValidateInteger('The `moveCount` or `cycle` at which it was given.', MOMENT)
      at!: number;

      @ValidateEnum('Who gave it.', { values: sides })
      side!: string;
    }
    const name = `${prefix}${type.charAt(0).toUpperCase()}${type.slice(1)}Entry`;
    return [type, Object.defineProperty(Entry, 'name', { value: name })] as const;
  });
  return unionOf('type', Object.fromEntries(entries));
}
