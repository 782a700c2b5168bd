import type { Fault } from '../../errors/problem.js';
import type { GameTypes } from '../../saves/game.js';
import { JournalRecorder, STEPS_PER_SNAPSHOT } from '../../saves/history/journal-recorder.js';
import { replaySave } from '../../../engine/save/replay-save.js';
import { InvalidSave, type SaveFormat } from '../../../engine/save/invalid-save.js';
import type { SaveHeader } from '../../../engine/save/save.dto.js';

const MAX_SECONDS = 300;

class OutOfTime extends Error {}

export interface VerifiedSave<T extends GameTypes> {
  header: SaveHeader<T>;
  step: number;
  snapshot: unknown;
  /** Each a `JournalChunk` as JSON, so that the main thread can unpack them one at a time. */
  chunks: Uint8Array<ArrayBuffer>[];
}

export type Verdict<T extends GameTypes> = VerifiedSave<T> | { fault: Fault } | { exceeds: string };

/** Checks a save by replaying it, and makes the rows of its history. It runs on a worker thread. */
export function verifySave<T extends GameTypes>(
  format: SaveFormat<T>,
  file: Uint8Array,
): Verdict<T> {
  try {
    return recordReplay(format, file);
  } catch (error) {
    if (error instanceof OutOfTime) return { exceeds: `${MAX_SECONDS} seconds` };
    if (!(error instanceof InvalidSave)) throw error;
    return { fault: { pointer: error.pointer, detail: error.message } };
  }
}

function recordReplay<T extends GameTypes>(
  format: SaveFormat<T>,
  file: Uint8Array,
): VerifiedSave<T> {
  const recorder = new JournalRecorder(format.rules, 0);
  const chunks: VerifiedSave<T>['chunks'] = [];
  const pack = () => chunks.push(new TextEncoder().encode(JSON.stringify(recorder.take())));
  const deadline = performance.now() + MAX_SECONDS * 1000;

  const { header, state } = replaySave(format, file, (stateAfter, entry) => {
    if (entry) recorder.recordCommand(entry, stateAfter);
    else recorder.recordStep(stateAfter);
    if (recorder.step % (2 * STEPS_PER_SNAPSHOT) === 0) pack();
    if (performance.now() > deadline) throw new OutOfTime();
  });
  pack();
  return { header, step: recorder.step, snapshot: format.rules.snapshot(state), chunks };
}
