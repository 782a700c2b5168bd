import { stringify } from 'safe-stable-stringify';
import { commandOf } from '../../src/engine/definition.js';
import { gameNamed } from '../../src/engine/games.js';
import { SaveHash } from '../../src/engine/save/save-hash.js';

/** Replays an edited save to give it a valid hash, as any user could. It throws if the replay fails. */
export function forgeSave({ journal, hash: _, ...header }) {
  const rules = gameNamed(header.kind);
  const { state } = rules.begin(header);
  const hash = new SaveHash(header);
  const tickUntil = (at) => {
    while (rules.tick && rules.momentOf(state) < at) rules.tick(state);
  };
  for (const entry of journal) {
    tickUntil(entry.at);
    rules.apply(state, entry.side, commandOf(entry));
    hash.add(stringify(entry));
  }
  tickUntil(header.at);
  return { ...header, journal, hash: hash.finish(rules.snapshot(state)) };
}
