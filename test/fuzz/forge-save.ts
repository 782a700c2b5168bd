import { stringify } from 'safe-stable-stringify';
import { galaxyRules } from '../../src/engine/galaxy/definition.js';
import { mazeRules } from '../../src/engine/maze/definition.js';
import { SaveHash } from '../../src/engine/save/save-hash.js';

/** Replays an edited save to give it a valid hash, as any user could. It throws if the replay fails. */
export function forgeSave({ journal, hash: _, ...header }) {
  const rules = header.kind === 'maze' ? mazeRules : galaxyRules;
  const { state } = rules.begin(header);
  const hash = new SaveHash(header);
  const tickUntil = (at) => {
    while (rules.tick && rules.momentOf(state) < at) rules.tick(state);
  };
  for (const entry of journal) {
    tickUntil(entry.at);
    rules.replay(state, entry);
    hash.add(stringify(entry));
  }
  tickUntil(header.at);
  return { ...header, journal, hash: hash.finish(rules.snapshot(state)) };
}
