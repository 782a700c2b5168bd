import { stringify } from 'safe-stable-stringify';
import { type Fault, Refusal } from '../refusal.js';

/** A save that cannot be imported. The message says whether it is truncated, edited or newer. */
export class InvalidSave extends Refusal {
  constructor(detail: string, pointer = '') {
    super('invalid-save', detail, [{ pointer, detail }]);
  }

  static edited({ detail, pointer }: Fault): InvalidSave {
    return new InvalidSave(`the save was edited or is damaged: ${detail}`, pointer);
  }
}

/** Anybody can make a hash, so these fields of a save's setup must be those that were played. */
export function setupFaults<Field extends string>(
  setup: Partial<Record<Field, unknown>>,
  world: Partial<Record<Field, unknown>>,
  fields: Field[],
): Fault[] {
  return fields
    .filter((field) => stringify(setup[field]) !== stringify(world[field]))
    .map((field) => ({ pointer: `/setup/${field}`, detail: `${field} differs from the world's` }));
}
