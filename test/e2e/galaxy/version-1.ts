import { GALAXY } from '../../../src/engine/galaxy/definition.js';
import { Match } from '../../../src/engine/match.js';
import { planMatch } from '../../../src/engine/new-match.js';
import { saveMatch } from '../../../src/engine/save/save-writer.js';

/** Takes the save of a galaxy that has not begun, and gives its save under version 1 of the rules. */
export function asVersion1({ world, setup }) {
  const match = Match.begin(GALAXY, planMatch(GALAXY, { rulesVersion: 1, world, setup }));
  return JSON.parse(saveMatch(match));
}
