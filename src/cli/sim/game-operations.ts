import { Allow } from 'class-validator';
import { GALAXY } from '../../engine/galaxy/definition.js';
import type { Faction, Order } from '../../engine/galaxy/index.js';
import { Galaxy } from '../../engine/galaxy/library.js';
import { ValidateEnum } from '../../engine/input/validators.js';
import { readBoard, viewScreen } from '../../engine/maze/board/board.js';
import { MAZE } from '../../engine/maze/definition.js';
import { MOVE } from '../../engine/maze/dto/moves.dto.js';
import type { Direction, Move } from '../../engine/maze/index.js';
import { Maze } from '../../engine/maze/library.js';
import { playAtOnce } from '../../engine/maze/play.js';
import { BUILT_IN_BOARD } from '../../engine/maze/setup.js';
import { mazeText } from '../../engine/maze/text.js';
import { fileOf, GameRequest, type Operation, operation, SimRequest } from './operation.js';

// The operations that are particular to one game. Any game can be played with `turn`.

class Step extends GameRequest {
  @ValidateEnum('The move.', { ...MOVE, anyCase: true, optional: true }) move?: Move;
}

class PlayGhosts extends GameRequest {
  @Allow() moves!: Direction[];
}

class ReadBoard extends SimRequest {
  @Allow() file: unknown;
  @Allow() base64: unknown;
  @Allow() legend?: string;
}

class Give extends GameRequest {
  @Allow() faction!: Faction;
  @Allow() orders!: Order[];
}

class Advance extends GameRequest {
  @Allow() cycles?: number;
}

export const GAME_OPERATIONS: Record<string, Operation> = {
  play: operation(Step, (request, find) => playAtOnce(find(request.game, MAZE), 'player', request)),
  playGhosts: operation(PlayGhosts, ({ game, moves }, find) =>
    new Maze(find(game, MAZE)).playGhosts(moves),
  ),
  // It returns only what a learning agent needs.
  step: operation(Step, ({ game, move }, find) => {
    const match = find(game, MAZE);
    if (move) playAtOnce(match, 'player', { move });
    const { status, score, lives, screen, legalMoves } = match.state;
    return { text: mazeText(match.state), status, score, lives, screen, legalMoves };
  }),
  board: operation(ReadBoard, (request) =>
    request.file === undefined
      ? { screens: BUILT_IN_BOARD.screens.map(viewScreen), warnings: [] }
      : readBoard(fileOf(request), { legend: request.legend }),
  ),
  give: operation(Give, ({ game, faction, orders }, find) =>
    new Galaxy(find(game, GALAXY)).give(faction, orders),
  ),
  advance: operation(Advance, ({ game, cycles }, find) =>
    new Galaxy(find(game, GALAXY)).advance(cycles),
  ),
};
