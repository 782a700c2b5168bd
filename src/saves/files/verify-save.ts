import { Refusal } from '../../engine/refusal.js';
import type { Fault } from '../../http/problems/problem.js';
import type { GameRules } from '../game-kind.js';
import type { Entry, GameTypes } from '../game.js';
import { Chronicle, STEPS_PER_SNAPSHOT } from '../history/chronicle.js';
import { MAX_COMMANDS } from '../seats.js';
import { parseSave, type ParsedSave } from './parse-save.js';
import { InvalidSave, type SaveFormat } from './save-format.js';
import { SaveHash } from './save-hash.js';
import type { SaveHeader } from './save.dto.js';

const MAX_SECONDS = 300;

class OutOfTime extends Error {}

export interface VerifiedSave<T extends GameTypes> {
  header: SaveHeader<T>;
  step: number;
  snapshot: unknown;
  /** Each a `Stretch` as JSON, so that the main thread can unpack them one at a time. */
  stretches: Uint8Array<ArrayBuffer>[];
}

export type Verdict<T extends GameTypes> = VerifiedSave<T> | { fault: Fault } | { exceeds: string };

/** Reads a save, replays it from the start and checks its hash. It runs on a worker thread. */
export function verifySave<T extends GameTypes>(
  format: SaveFormat<T>,
  file: Uint8Array,
): Verdict<T> {
  try {
    return replaySave(format.rules, parseSave(format, file));
  } catch (error) {
    if (error instanceof OutOfTime) return { exceeds: `${MAX_SECONDS} seconds` };
    if (!(error instanceof InvalidSave)) throw error;
    return { fault: { pointer: error.pointer, detail: error.message } };
  }
}

function replaySave<T extends GameTypes>(
  rules: GameRules<T>,
  save: ParsedSave<T>,
): VerifiedSave<T> {
  const { journal, hash: claimedHash, ...header } = save;
  const { state } = legally('/world', () => rules.begin(header));
  const chronicle = new Chronicle(rules, 0);
  const hash = new SaveHash(header);
  const stretches: VerifiedSave<T>['stretches'] = [];

  const pack = () => stretches.push(new TextEncoder().encode(JSON.stringify(chronicle.take())));
  const deadline = performance.now() + MAX_SECONDS * 1000;

  function afterStep(): void {
    if (chronicle.step % (2 * STEPS_PER_SNAPSHOT) === 0) pack();
    if (performance.now() > deadline) throw new OutOfTime();
  }

  function tickUntil(at: number): void {
    while (rules.tick && rules.momentOf(state) < at) {
      rules.tick(state);
      chronicle.noteStep(state);
      afterStep();
    }
    const reached = rules.momentOf(state);
    if (reached !== at) throw new Refusal('wrong-moment', `the game is at ${reached}, not ${at}`);
  }

  const commands = new Map<string, number>();
  function tally({ side, type }: Entry<T>): void {
    const count = (commands.get(side) ?? 0) + (type === 'resign' ? 0 : 1);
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
    hash.add(chronicle.noteCommand(entry, state));
    afterStep();
  }
  legally('/at', () => tickUntil(header.at));
  pack();

  const snapshot = rules.snapshot(state);
  if (hash.finish(snapshot) !== claimedHash) {
    const detail = 'its hash does not match its contents and the state that they lead to';
    throw InvalidSave.edited({ pointer: '/hash', detail });
  }
  return { header, step: chronicle.step, snapshot, stretches };
}

function legally<R>(pointer: string, play: () => R): R {
  try {
    return play();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw InvalidSave.edited({ pointer, detail: `${pointer} breaks the rules: ${error.message}` });
  }
}
