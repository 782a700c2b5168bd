import { SEED } from '../../engine/input/common.js';
import { ApiBoolean, ApiInteger, ApiObject, ApiString } from '../../engine/input/fields.js';
import { DISPLAY_NAME, ValidateInteger, ValidateString } from '../../engine/input/validators.js';
import {
  BoardWarning,
  GENERATOR_DEFAULTS,
  GENERATOR_RANGES,
} from '../../engine/maze/board/index.js';
import { EXAMPLE_ROWS } from '../../engine/maze/dto/setup.dto.js';
import { ROWS } from '../../engine/maze/dto/turn.dto.js';
import { pageOf } from '../database/page.dto.js';

export const EXAMPLE_FILE = `5\n${EXAMPLE_ROWS.join('\n')}\n`;
const BoardName = ValidateString('The name to show.', {
  ...DISPLAY_NAME,
  example: 'My board',
  optional: true,
});

export class BoardOptions {
  @BoardName
  name?: string;

  @ValidateString('How to read other symbols, such as `H:empty,D:wall,$:cookie`.', {
    example: 'H:empty',
    optional: true,
  })
  legend?: string;
}

export class BoardQuery extends BoardOptions {}

export class BoardText extends BoardOptions {
  @ValidateString('The board file.', { example: EXAMPLE_FILE })
  text!: string;
}

export class BoardRecipe {
  @BoardName
  name?: string;

  @ValidateInteger('The same seed gives the same board. Default: a random one.', {
    ...SEED,
    optional: true,
  })
  seed?: number;

  @ValidateInteger(`The width and height, in cells. Default: ${GENERATOR_DEFAULTS.size}.`, {
    ...GENERATOR_RANGES.size,
    example: 19,
    optional: true,
  })
  size?: number;

  @ValidateInteger(`How many screens. Default: ${GENERATOR_DEFAULTS.screens}.`, {
    ...GENERATOR_RANGES.screens,
    example: 3,
    optional: true,
  })
  screens?: number;
}

class Screen {
  @ApiInteger('The number of columns.', { example: 5 })
  width!: number;

  @ApiInteger('The number of rows.', { example: 5 })
  height!: number;

  @ApiString('A space is empty, `#` a wall, `*` a cookie and `&` a portal.', ROWS)
  rows!: readonly string[];

  @ApiInteger('How many cookies there are.', { example: 4 })
  cookies!: number;

  @ApiInteger('How many portals there are.', { example: 2 })
  portals!: number;
}

export class Board {
  @ApiString("The board's id. The built-in one is `classic`.", { example: 'classic' })
  id!: string;

  @ApiString('The name to show.', { example: 'My board' })
  name!: string;

  @ApiBoolean('Whether it came with the server.', { example: false })
  builtIn!: boolean;

  @ApiObject('The screens, in the order of play.', { type: Screen, isArray: true })
  screens!: Screen[];

  @ApiObject('Warnings about how the file was read.', {
    type: BoardWarning,
    isArray: true,
    example: [],
  })
  warnings!: BoardWarning[];
}

export class BoardPage extends pageOf(Board) {}
