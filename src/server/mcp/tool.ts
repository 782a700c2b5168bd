import type { Dto } from '../../engine/input/fields.js';
import { validate } from '../../engine/input/validate.js';
import { ValidateString } from '../../engine/input/validators.js';
import type { Page } from '../database/cursors.js';
import type { GameListQuery } from '../games/game.dto.js';
import type { RequestContext } from '../runtime/request-context.js';

export interface Tool {
  description: string;
  input: Dto;
  isReadOnly: boolean;
  /** Validates the arguments, and responds in text. */
  run: (context: RequestContext, args: unknown) => Promise<string>;
}

export function tool<Input extends object>(
  effect: 'reads' | 'writes',
  description: string,
  input: Dto<Input>,
  run: (context: RequestContext, input: Input) => Promise<string> | string,
): Tool {
  const isReadOnly = effect === 'reads';
  return {
    description,
    input,
    isReadOnly,
    run: async (context, args) => run(context, validate(input, args ?? {})),
  };
}

/** How one game is told to a language model, and played by it. */
export interface GameTools {
  readonly name: string;
  /** A short account of the game. */
  readonly rules: string;
  /** The fields that `start_game` takes for this game alone. */
  readonly settings: Dto;
  /** The tools that play the game, by name. */
  readonly tools: Record<string, Tool>;
  list(context: RequestContext, query: GameListQuery): Promise<Page<string>>;
  /** @returns the new game's id */
  start(context: RequestContext, settings: object): Promise<string>;
  show(context: RequestContext, id: string): Promise<string>;
}

export const IsGameId = ValidateString('The id that start_game or list_games gave.', {
  maxLength: 100,
});

export const asLines = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');
