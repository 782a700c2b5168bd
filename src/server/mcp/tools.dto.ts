import { IntersectionType, PickType } from '@nestjs/swagger';
import '../../engine/input/swagger.js';
import { LEVELS, type Level } from '../../engine/galaxy/computer/index.js';
import { GalaxyRequest } from '../../engine/galaxy/dto/setup.dto.js';
import { OrdersRequest } from '../galaxies/dto/turn.dto.js';
import { MazeGameRequest } from '../maze-games/dto/maze-game.dto.js';
import { MovesRequest } from '../../engine/maze/dto/moves.dto.js';
import { ValidateEnum, ValidateString } from '../../engine/input/validators.js';

// The inputs of the tools. They take their fields from the API's requests wherever they can.

export class GameChoice {
  @ValidateEnum('Which of the two games.', { values: ['maze', 'galaxy'] })
  game!: 'maze' | 'galaxy';
}

const IsGameId = ValidateString('The id that start_game or list_games gave.', { maxLength: 100 });

export class GameId {
  @IsGameId gameId!: string;
}

export class ListInput {
  @ValidateString('Only games whose name contains this.', {
    maxLength: 100,
    printable: true,
    optional: true,
  })
  q?: string;
}

export class StartInput extends IntersectionType(
  GameChoice,
  PickType(MazeGameRequest, ['name', 'seed', 'boardId', 'ghostStrategy', 'startScreen']),
  PickType(GalaxyRequest, ['systems', 'stage', 'visibility', 'maxCycles']),
) {
  @ValidateEnum("The computer's level in a galaxy. Default: `normal`.", {
    values: LEVELS,
    optional: true,
  })
  level?: Level;
}

export class MoveInput extends MovesRequest {
  @IsGameId gameId!: string;
}

export class OrdersInput extends OrdersRequest {
  @IsGameId gameId!: string;
}
