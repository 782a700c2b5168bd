import { Field, type Dto, type Shape } from '../../http/schema/fields.js';
import { choice } from '../../http/schema/shapes.js';
import { variants } from '../../http/schema/variants.js';
import { MOMENT } from '../api/game.dto.js';

/**
 * The shape of a journal's entries: each command, with when and by whom it was given.
 * @param prefix starts the name of each schema, as in `GalaxyBuildEntry`
 */
export function entryShape(
  prefix: string,
  sides: readonly string[],
  commands: Record<string, Dto>,
): Shape {
  const entries = Object.entries(commands).map(([type, command]) => {
    class Entry extends command {
      @Field('The `moveCount` or `cycle` at which it was given.', MOMENT)
      at!: number;

      @Field('Who gave it.', choice(sides))
      side!: string;
    }
    const name = `${prefix}${type.charAt(0).toUpperCase()}${type.slice(1)}Entry`;
    return [type, Object.defineProperty(Entry, 'name', { value: name })] as const;
  });
  return variants('type', Object.fromEntries(entries));
}
