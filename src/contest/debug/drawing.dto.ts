import { ApiNumber, ApiObject, ApiString } from '../../engine/input/fields.js';

const OPTIONAL = { optional: true };

const Color = ApiString('A CSS colour: a name, `#rrggbb`, `rgb(…)` or `hsl(…)`.', {
  example: 'orange',
  ...OPTIONAL,
});

/** It has either `x` and `y`, or `planetId`. */
export class DrawingPlace {
  @ApiNumber("A maze's column, or a star map's `x`.", { example: 1, ...OPTIONAL }) x?: number;
  @ApiNumber("A maze's row, or a star map's `y`.", { example: 1, ...OPTIONAL }) y?: number;
  @ApiString('A planet, in place of `x` and `y`.', OPTIONAL) planetId?: string;
}

class DrawingMark extends DrawingPlace {
  @Color color?: string;
  @ApiString('A label.', { example: 'target', ...OPTIONAL }) text?: string;
}

class DrawingLine {
  @ApiObject('Where it starts.', { type: DrawingPlace }) from!: DrawingPlace;
  @ApiObject('Where it ends.', { type: DrawingPlace }) to!: DrawingPlace;
  @Color color?: string;
}

/** What a bot draws on the replay of one turn. */
export class Drawing {
  @ApiString('It is shown beside the board.', { example: 'fleeing', ...OPTIONAL })
  text?: string;

  @ApiObject('Places to mark.', { type: DrawingMark, isArray: true, ...OPTIONAL })
  marks?: DrawingMark[];

  @ApiObject('Straight lines to draw.', { type: DrawingLine, isArray: true, ...OPTIONAL })
  lines?: DrawingLine[];
}
