import type { GameTypes } from '../../../engine/definition.js';
import type { Head } from '../game.js';

/** What a seat calls the game and who may open it, and the fields that only count changes. */
const NOT_PLAY = ['title', 'watchKey', 'playerId', 'version', 'hiddenChanges', 'updatedAt'];

const playIn = <T extends GameTypes>(head: Head<T>): string =>
  JSON.stringify(head, (key, value: unknown) => (NOT_PLAY.includes(key) ? undefined : value));

/** Whether a change counts as playing the game. Only such a change moves its `updatedAt`. */
export function isPlay<T extends GameTypes>(before: Head<T>, after: Head<T>): boolean {
  return before.version === 0 || after.step !== before.step || playIn(after) !== playIn(before);
}
