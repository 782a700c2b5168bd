import { stringify } from 'safe-stable-stringify';
import { Refusal } from '../refusal.js';
import { isEnding, MAX_COMMANDS, type Entry, type GameTypes } from '../../server/saves/game.js';
import { parseSave } from './parse-save.js';
import { InvalidSave, type SaveFormat } from './invalid-save.js';
import { SaveHash } from './save-hash.js';
import type { SaveHeader } from './save.dto.js';

/**
 * Reads a save, replays it from the start and checks its hash. It throws an `InvalidSave`.
 * @param onStep is called after each command, and with no entry after each tick
 */
export function replaySave<T extends GameTypes>(
  format: SaveFormat<T>,
  file: Uint8Array,
  onStep: (state: T['state'], entry?: Entry<T>) => void,
): { header: SaveHeader<T>; state: T['state'] } {
  const { rules } = format;
  const { journal, hash: claimedHash, ...header } = parseSave(format, file);
  const { state } = legally('/world', () => rules.begin(header));
  const hash = new SaveHash(header);

  function tickUntil(at: number): void {
    while (rules.tick && rules.momentOf(state) < at) {
      rules.tick(state);
      onStep(state);
    }
    const reached = rules.momentOf(state);
    if (reached !== at) throw new Refusal('wrong-moment', `the game is at ${reached}, not ${at}`);
  }

  const commands = new Map<string, number>();
  function tally(entry: Entry<T>): void {
    const { side } = entry;
    const count = (commands.get(side) ?? 0) + (isEnding(entry) ? 0 : 1);
    commands.set(side, count);
    if (count <= MAX_COMMANDS) return;
    throw new Refusal('limit-reached', `a seat may give at most ${MAX_COMMANDS} commands`);
  }

  for (const [index, entry] of journal) {
    legally(`/journal/${index}`, () => {
      tally(entry);
      tickUntil(entry.at);
      rules.replay(state, entry);
    });
    hash.add(stringify(entry as object));
    onStep(state, entry);
  }
  legally('/at', () => tickUntil(header.at));

  if (hash.finish(rules.snapshot(state)) !== claimedHash) {
    const detail = 'its hash does not match its contents and the state that they lead to';
    throw InvalidSave.edited({ pointer: '/hash', detail });
  }
  return { header, state };
}

function legally<R>(pointer: string, play: () => R): R {
  try {
    return play();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw InvalidSave.edited({ pointer, detail: `${pointer} breaks the rules: ${error.message}` });
  }
}
