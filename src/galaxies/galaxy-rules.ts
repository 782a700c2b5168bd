import {
  Galaxy,
  RULES,
  RULES_VERSION,
  type GalaxySnapshot,
  type Rules,
} from '../engine/galaxy/index.js';
import type { GameRules } from '../saves/game-kind.js';
import type { Genesis } from '../saves/game.js';
import type { GalaxyTypes } from './galaxy-types.js';

/** A game stores the version, not the numbers, so a save file cannot bring numbers of its own. */
const RULES_BY_VERSION: Record<number, Rules> = { [RULES_VERSION]: RULES };

function setupOf({ rulesVersion, world }: Genesis<GalaxyTypes>) {
  const rules = RULES_BY_VERSION[rulesVersion];
  if (!rules) throw new Error(`version ${rulesVersion} of the rules is unknown`);
  return { ...world, rules };
}

export const galaxyRules: GameRules<GalaxyTypes> = {
  name: 'galaxy',
  rulesVersion: RULES_VERSION,

  begin: (genesis) => ({ state: new Galaxy(setupOf(genesis)), events: [] }),

  replay(galaxy, entry) {
    if (entry.type === 'resign') galaxy.concede(entry.side, entry.reason);
    else galaxy.give(entry.side, entry);
  },

  tick: (galaxy) => galaxy.runCycle(),
  momentOf: (galaxy) => galaxy.cycle,
  snapshot: (galaxy) => galaxy.snapshot(),
  restore: (genesis, snapshot) => Galaxy.restore(setupOf(genesis), snapshot as GalaxySnapshot),
};
