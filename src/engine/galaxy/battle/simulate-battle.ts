import type { BattleRequest, BattleResult } from '../dto/battle.dto.js';
import { Garrison } from '../garrison.js';
import type { Rules } from '../rules.js';
import { countShips, type ShipCounts, shipTypesIn } from '../ship-counts.js';
import { Squadron } from '../squadron.js';
import { fightToTheEnd } from './fight.js';
import { Force } from './force.js';

/** A battle between undamaged forces. The counts must be free of `shipCountProblems`. */
export function simulateBattle(rules: Rules, setup: BattleRequest): BattleResult {
  const { ships, defences, planetSize } = setup.defender;
  const garrison = new Garrison(rules.constants, planetSize ?? 0, defences ?? 0);
  const attacker = new Force('attacker', [squadronOf(rules, setup.attacker.ships)]);
  const defender = new Force('defender', [squadronOf(rules, ships ?? {})], garrison);
  const result = fightToTheEnd(attacker, defender);
  return {
    ...result,
    attacker: survivorsOf(attacker),
    defender: {
      ...survivorsOf(defender),
      defences: garrison.defences,
      militiaEndurance: garrison.militiaEndurance,
    },
  };
}

function squadronOf(rules: Rules, counts: ShipCounts): Squadron {
  const types = shipTypesIn(counts, rules);
  return new Squadron(types.map((type) => ({ id: '', type, endurance: type.endurance })));
}

function survivorsOf({ squadrons, endurance }: Force): BattleResult['attacker'] {
  return { ships: countShips(squadrons.flatMap((squadron) => squadron.ships)), endurance };
}
