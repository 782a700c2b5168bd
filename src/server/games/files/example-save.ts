import type { GameRules } from '../../../engine/definition.js';
import type { GameTypes } from '../../saves/game.js';
import { SaveHash } from '../../../engine/save/save-hash.js';
import { FORMAT, FORMAT_VERSION, type Save } from '../../../engine/save/save.dto.js';

/** The save of a game that has only just begun, with its true hash. */
export function exampleSave<T extends GameTypes>(
  rules: GameRules<T>,
  game: Pick<Save<T>, 'side' | 'setup' | 'world'>,
): Save<T> {
  const versions = { formatVersion: FORMAT_VERSION, rulesVersion: rules.rulesVersion };
  const header = { format: FORMAT, ...versions, kind: rules.name, name: 'Example', at: 0, ...game };
  const hash = new SaveHash(header).finish(rules.snapshot(rules.begin(header).state));
  return { ...header, journal: [], hash };
}
