import { stringify } from 'safe-stable-stringify';
import { Problem } from '../../server/errors/problem.js';
import { replaySave } from './replay-save.js';
import { InvalidSave, type SaveFormat } from './invalid-save.js';
import { SaveWriter } from './save-writer.js';
import type { SaveHeader } from './save.dto.js';
import type { GameRules } from '../definition.js';
import { MAX_COMMANDS, type Entry, type GameTypes } from '../../server/saves/game.js';
import { checkFile } from '../maze/board/board.js';

/** The part of a save file that never changes. */
export type Start<T extends GameTypes> = Pick<
  SaveHeader<T>,
  'rulesVersion' | 'name' | 'side' | 'setup' | 'world'
>;

/** A game's commands, latest first. It only grows at the front, so clones share it at no cost. */
export type Journal<T extends GameTypes> = { entry: Entry<T>; earlier: Journal<T> } | undefined;

export function refuseIfFull(commands: number): void {
  if (commands < MAX_COMMANDS) return;
  throw new Problem('limit-reached', `this seat has filled ${MAX_COMMANDS} commands`);
}

export function writeSave<T extends GameTypes>(
  rules: GameRules<T>,
  { rulesVersion, name, side, setup, world }: Start<T>,
  state: T['state'],
  journal: Journal<T>,
): string {
  const entries: string[] = [];
  for (let link = journal; link; link = link.earlier) entries.push(stringify(link.entry as object));
  const at = rules.momentOf(state);
  const writer = new SaveWriter({ kind: rules.name, rulesVersion, name, side, at, setup, world });
  return writer.start() + writer.add(entries.reverse()) + writer.finish(rules.snapshot(state));
}

/** Checks and replays a save file, as an import does. */
export function readSave<T extends GameTypes>(
  format: SaveFormat<T>,
  file: string | Uint8Array,
): { start: Start<T>; state: T['state']; journal: Journal<T> } {
  checkFile(file);
  const bytes = typeof file === 'string' ? new TextEncoder().encode(file) : file;
  let journal: Journal<T>;
  try {
    const { header, state } = replaySave(format, bytes, (_, entry) => {
      if (entry) journal = { entry, earlier: journal };
    });
    const setup = { ...header.setup, name: header.name };
    return { start: { ...header, setup }, state, journal };
  } catch (error) {
    if (!(error instanceof InvalidSave)) throw error;
    const fault = { pointer: error.pointer, detail: error.message };
    throw new Problem('invalid-save', fault.detail, { errors: [fault] });
  }
}
