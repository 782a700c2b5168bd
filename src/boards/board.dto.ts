import {
  BOARD_WARNING_CODES,
  GENERATOR_DEFAULTS,
  GENERATOR_RANGES,
} from '../engine/maze/board/index.js';
import { pageOf } from '../http/paging.js';
import { Field, Optional } from '../http/schema/fields.js';
import { flag, integer, label, listOf, object, openChoice, text } from '../http/schema/shapes.js';
import { SEED } from '../saves/api/game.dto.js';

export const EXAMPLE_ROWS = ['## ##', '#* *#', '& # &', '#* *#', '## ##'];
export const EXAMPLE_FILE = `5\n${EXAMPLE_ROWS.join('\n')}\n`;
export const ROWS = listOf(text(''), {}, EXAMPLE_ROWS);

const BoardName = Optional('For display.', label('My board'));

export class BoardOptions {
  @BoardName
  name?: string;

  @Optional('How to read other symbols, such as `H:empty,D:wall,$:cookie`.', text('H:empty'))
  legend?: string;
}

export class BoardText extends BoardOptions {
  @Field('The board file.', text(EXAMPLE_FILE))
  text!: string;
}

export class BoardRecipe {
  @BoardName
  name?: string;

  @Optional('The same seed gives the same board. Default: a random one.', SEED)
  seed?: number;

  @Optional(
    `Cells a side. Default: ${GENERATOR_DEFAULTS.size}.`,
    integer(19, GENERATOR_RANGES.size),
  )
  size?: number;

  @Optional(`Default: ${GENERATOR_DEFAULTS.screens}.`, integer(3, GENERATOR_RANGES.screens))
  screens?: number;
}

class Screen {
  @Field('Columns.', integer(5))
  width!: number;

  @Field('Rows.', integer(5))
  height!: number;

  @Field('A space is empty, `#` a wall, `*` a cookie and `&` a portal.', ROWS)
  rows!: readonly string[];

  @Field('How many cookies there are.', integer(4))
  cookies!: number;

  @Field('How many portals there are.', integer(2))
  portals!: number;
}

class BoardWarning {
  @Field('The kind of warning.', openChoice(BOARD_WARNING_CODES, 'ignored-line'))
  code!: string;

  @Field('What was assumed or left out, or what spoils play.', text('The title is ignored.'))
  detail!: string;

  @Optional('The line of the file, from 1.', integer(1))
  line?: number;
}

export class Board {
  @Field("The board's id. The built-in one is `classic`.", text('classic'))
  id!: string;

  @Field('For display.', text('My board'))
  name!: string;

  @Field('Whether it came with the server.', flag(false))
  builtIn!: boolean;

  @Field('In the order of play.', listOf(object(Screen)))
  screens!: Screen[];

  @Field('What the reader had to say about the file.', listOf(object(BoardWarning), {}, []))
  warnings!: BoardWarning[];
}

export class BoardPage extends pageOf(Board) {}
