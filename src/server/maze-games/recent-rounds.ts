import type { Head } from '../saves/game.js';
import type { TurnDto } from './dto/turn.dto.js';
import type { MazeTypes } from '../../engine/maze/types.js';

// While a maze is watched, the turns of its last few moves are kept with their frames, so that
// streams need not replay them. They are keyed by the cached head, and so are freed with the game.

const MOVES_KEPT = 8;

const roundsByHead = new WeakMap<Head<MazeTypes>, TurnDto[][]>();

/** @param rounds the turns of each move that led from `before` to `after`, with frames */
export function keepRounds(
  before: Head<MazeTypes>,
  after: Head<MazeTypes>,
  rounds: TurnDto[][],
): void {
  roundsByHead.set(after, [...(roundsByHead.get(before) ?? []), ...rounds].slice(-MOVES_KEPT));
}

/** The turns of each move after the moment `at`, if all of them are still kept. */
export function keptRoundsAfter(head: Head<MazeTypes>, at: number): TurnDto[][] | undefined {
  const rounds = roundsByHead.get(head) ?? [];
  const first = rounds.length - (head.at - at);
  return first >= 0 ? rounds.slice(first) : undefined;
}

/** Roughly how much memory the kept turns take. A frame shares most of its rows with the board. */
export function keptBytes(head: Head<MazeTypes>): number {
  let bytes = 0;
  for (const turns of roundsByHead.get(head) ?? []) {
    for (const { frame = [] } of turns) bytes += 600 + 12 * frame.length;
  }
  return bytes;
}

export const withoutFrames = (turns: TurnDto[]): TurnDto[] =>
  turns.map(({ frame, ...turn }) => turn);
