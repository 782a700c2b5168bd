import { ValidateInteger } from '../../../input/validators.js';
import { GENERATOR_RANGES } from './generate-board.js';

/** The generator's settings, as a user gives them. */
export class BoardShape {
  @ValidateInteger('The side of each screen.', { ...GENERATOR_RANGES.size, optional: true })
  size?: number;

  @ValidateInteger('How many screens.', { ...GENERATOR_RANGES.screens, optional: true })
  screens?: number;
}
