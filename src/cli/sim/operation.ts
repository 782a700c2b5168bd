import { Allow } from 'class-validator';
import type { GameDefinition, GameTypes } from '../../engine/definition.js';
import type { Dto } from '../../engine/input/fields.js';
import { ValidateString } from '../../engine/input/validators.js';
import type { Match } from '../../engine/match.js';
import { faultAt, InvalidInput } from '../../engine/refusal.js';

/** Gives the match that a request names, and refuses one that is not of `game`. */
type FindMatch = <T extends GameTypes>(id: unknown, game: GameDefinition<T>) => Match<T>;

export interface Operation {
  request: Dto;
  run(request: never, find: FindMatch): unknown;
}

export const operation = <Request extends object>(
  request: Dto<Request>,
  run: (request: Request, find: FindMatch) => unknown,
): Operation => ({ request, run });

// A field that is only allowed here is checked by the engine function that it is handed to.

export class SimRequest {
  @ValidateString('What to do.') op!: string;
}

export class GameRequest extends SimRequest {
  @Allow() game: unknown;
}

export function fileOf({
  file,
  base64,
}: {
  file?: unknown;
  base64?: unknown;
}): string | Uint8Array {
  if (typeof file !== 'string') throw new InvalidInput(faultAt('/file', 'must be text'));
  return base64 === true ? Buffer.from(file, 'base64') : file;
}
