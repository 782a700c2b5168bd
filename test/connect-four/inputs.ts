import { GAME_NAME, SEED, SeedKey } from '../../src/engine/input/common.js';
import {
  ValidateEnum,
  ValidateInteger,
  ValidateString,
} from '../../src/engine/input/validators.js';
import { EndCommand } from '../../src/engine/save/save.dto.js';
import { PLAYERS, SIDES } from './rules.js';

const COLUMN = { min: 0, max: 6, example: 3 };

export class Setup {
  @ValidateString("The game's name.", GAME_NAME) name;
  @ValidateInteger('The built-in opponent draws on it.', SEED) seed;
  @SeedKey seedKey;
  @ValidateEnum('Without it, two people play.', { values: Object.keys(PLAYERS), optional: true })
  opponent;
}

export class World {
  @ValidateInteger('How many discs a column holds.', { min: 4, max: 6, example: 6 }) rows;
}

export class Action {
  @ValidateInteger('Connect Four: where to drop a disc.', { ...COLUMN, optional: true }) column;
}

class Drop {
  @ValidateEnum('A disc was dropped.', { values: ['drop'] }) type;
  @ValidateInteger('Where.', COLUMN) column;
}

class Resign {
  @ValidateEnum('The side gave up.', { values: ['resign'] }) type;
}

class End extends EndCommand {
  @ValidateEnum('Without it, the game is a draw.', { values: SIDES, optional: true }) winner;
}

export const COMMANDS = { drop: Drop, resign: Resign, end: End };
