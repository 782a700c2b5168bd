import { Galaxy, RULES, RULES_VERSION, type GalaxySnapshot, type Rules } from './index.js';
import type { GameRules } from '../definition.js';
import type { InitialState } from '../../server/saves/game.js';
import type { GalaxyTypes } from './types.js';

/** A game stores the version, not the numbers, so a save file cannot bring numbers of its own. */
const RULES_BY_VERSION: Record<number, Rules> = { [RULES_VERSION]: RULES };

function setupOf({ rulesVersion, world }: InitialState<GalaxyTypes>) {
  const rules = RULES_BY_VERSION[rulesVersion];
  if (!rules) throw new Error(`version ${rulesVersion} of the rules is unknown`);
  return { ...world, rules };
}

export const galaxyRules: GameRules<GalaxyTypes> = {
  name: 'galaxy',
  rulesVersion: RULES_VERSION,

  begin: (initial) => ({ state: new Galaxy(setupOf(initial)), events: [] }),

  // A sealed order is kept in snapshots, so it must be given without the journal's own fields.
  replay(galaxy, { at, side, ...command }) {
    if (command.type === 'resign') galaxy.concede(side, command.reason);
    else if (command.type !== 'end') galaxy.give(side, command);
    else galaxy.end({ winner: command.winner ?? 'draw', reason: command.reason });
  },

  tick: (galaxy) => galaxy.runCycle(),
  momentOf: (galaxy) => galaxy.cycle,
  snapshot: (galaxy) => galaxy.snapshot(),
  restore: (initial, snapshot) => Galaxy.restore(setupOf(initial), snapshot as GalaxySnapshot),
};
