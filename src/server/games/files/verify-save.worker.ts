import { readBot, readParts } from '../../../contest/debug/read-arena.js';
import type { GameDefinition, GameTypes, Start } from '../../../engine/definition.js';
import { gameNamed } from '../../../engine/games.js';
import { DISPLAY_NAME } from '../../../engine/input/validators.js';
import { Refusal } from '../../../engine/refusal.js';
import { parseSave } from '../../../engine/save/parse-save.js';
import { readSaveText } from '../../../engine/save/read-save-text.js';
import { replayParsed } from '../../../engine/save/replay-save.js';
import { JournalRecorder, STEPS_PER_SNAPSHOT } from '../../saves/history/journal-recorder.js';
import type { CopiedChunk } from '../../saves/lifecycle/game-creator.js';
import { debugRows } from './debug-rows.js';

const MAX_SECONDS = 300;
/** A small file can lead to any number of reports, and all of them wait in memory. */
const MAX_REPORTS = 100_000;
const ROWS_PER_CHUNK = 500;

export interface VerifiedSave<T extends GameTypes> {
  start: Start<T>;
  /** What the bots were called, by side, in an arena's file. */
  names: Partial<Record<string, string>>;
  step: number;
  snapshot: unknown;
  /** Each a `CopiedChunk` as JSON, so that the main thread can unpack them one at a time. */
  chunks: Uint8Array<ArrayBuffer>[];
}

/** An error loses its class between threads, so a refusal is returned as data. */
export type Verdict<T extends GameTypes> =
  VerifiedSave<T> | Pick<Refusal, 'code' | 'message' | 'errors'>;

/** Checks a save by replaying it, and makes the rows of its history. It runs on a worker thread. */
export default function verifySave(task: { kind: string; file: Uint8Array }): Verdict<GameTypes> {
  const deadline = performance.now() + MAX_SECONDS * 1000;
  try {
    return readSaveText(task.file, (text) => recordReplay(gameNamed(task.kind), text, deadline));
  } catch (error) {
    if (error instanceof OutOfTime) {
      const message = `checking this save takes more than ${MAX_SECONDS} seconds`;
      return { code: 'too-large', message, errors: [] };
    }
    if (!(error instanceof Refusal)) throw error;
    return { code: error.code, message: error.message, errors: error.errors };
  }
}

class OutOfTime extends Error {}

function recordReplay(
  kind: GameDefinition,
  file: string,
  deadline: number,
): VerifiedSave<GameTypes> {
  const recorder = new JournalRecorder(kind, 0);
  const chunks: VerifiedSave<GameTypes>['chunks'] = [];
  const pack = (rows: Partial<CopiedChunk> = {}) =>
    chunks.push(new TextEncoder().encode(JSON.stringify({ ...recorder.take(), ...rows })));

  const save = parseSave(kind, file);
  const reports: Required<CopiedChunk>['reports'] = [];
  let seq = 0;
  const { start, state } = replayParsed(kind, save, (match, entry) => {
    recorder.record(match.state, entry);
    // The recorder has the entry now, and a second copy of a long journal would fill the heap.
    match.journal = undefined;
    for (const report of save.arena && seq < MAX_REPORTS ? match.takeReports() : []) {
      if (report.side === save.side) reports.push({ ...report, seq: ++seq, time: Date.now() });
    }
    if (recorder.step % (2 * STEPS_PER_SNAPSHOT) === 0 || reports.length >= ROWS_PER_CHUNK) {
      pack({ reports: reports.splice(0) });
    }
    if (performance.now() > deadline) throw new OutOfTime();
  });
  pack({ reports });
  const debug = debugRows(readParts(save.arena, kind.sides, save.at));
  while (debug.length > 0) pack({ debug: debug.splice(0, ROWS_PER_CHUNK) });
  const nameOf = (side: string) =>
    readBot(save.arena, side)?.name?.slice(0, DISPLAY_NAME.maxLength);
  const names = Object.fromEntries(kind.sides.map((side) => [side, nameOf(side)]));
  return { start, names, step: recorder.step, snapshot: kind.snapshot(state), chunks };
}
