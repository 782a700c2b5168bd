import type { Role } from '../../../src/engine/galaxy/battle/engagement.js';
import { fightToTheEnd } from '../../../src/engine/galaxy/battle/fight.js';
import { Force } from '../../../src/engine/galaxy/battle/force.js';
import { best } from '../../../src/engine/galaxy/computer/appraisal.js';
import { RULES, type ShipType, simulateBattle } from '../../../src/engine/galaxy/index.js';
import { Squadron } from '../../../src/engine/galaxy/squadron.js';
import type { Figure } from './figure.js';

/** A fleet that must do both is as good as it is at the worse. */
const DUTIES: Record<string, Role[]> = {
  attack: ['attacker'],
  defend: ['defender'],
  'do both': ['attacker', 'defender'],
};
const BUDGETS = [...new Set(RULES.ships.map((type) => type.materials))];
const LARGE_BUDGET = 3600;

/** The enemy is counted in these, which are evenly armed and small enough to measure finely. */
const GRAIN: ShipType = {
  id: 'grain',
  name: 'Grain',
  materials: 10,
  attack: 1,
  defence: 1,
  endurance: 10,
  speed: 1,
};

export function* shipTypes(): Generator<Figure> {
  const champions = new Set<ShipType>();
  for (const [duty, roles] of Object.entries(DUTIES)) {
    for (const budget of BUDGETS) champions.add(championOf(RULES.ships, budget, roles));
    const fast = RULES.ships.filter(
      ({ speed }) => speed === Math.max(...RULES.ships.map((type) => type.speed)),
    );
    yield {
      name: `best to ${duty} with ${LARGE_BUDGET} materials`,
      measured: championOf(RULES.ships, LARGE_BUDGET, roles).name,
    };
    yield { name: '  at top speed', measured: championOf(fast, LARGE_BUDGET, roles).name };
  }
  yield {
    name: 'types that are the best buy for some duty and budget',
    measured: `${champions.size} of ${RULES.ships.length}`,
    target: { text: 'all', isMet: champions.size === RULES.ships.length },
  };
}

/** What it takes in darts to conquer a colony of size 10 whose owner has spent a defence's materials. */
export function* guards(): Generator<Figure> {
  const dartsToBeat = (guard: { defences?: number; ships?: Record<string, number> }) =>
    fewest((dart) => {
      const setup = { attacker: { ships: { dart } }, defender: { ...guard, planetSize: 10 } };
      return simulateBattle(RULES, setup).winner === 'attacker';
    });
  const { materials } = RULES.buildings.find(({ id }) => id === 'defence')!;
  const ship = championOf(RULES.ships, materials, ['defender']);
  const byShips = dartsToBeat({ ships: { [ship.id]: Math.floor(materials / ship.materials) } });
  const byDefence = dartsToBeat({ defences: 1 });
  yield { name: 'darts needed to take an unguarded colony', measured: String(dartsToBeat({})) };
  yield { name: `  guarded by ${materials} materials of ships`, measured: String(byShips) };
  yield {
    name: '  guarded by a defence',
    measured: String(byDefence),
    target: { text: 'more', isMet: byDefence > byShips },
  };
}

/** The type of which `budget` buys the fleet that it takes the largest enemy to stop. */
function championOf(types: readonly ShipType[], budget: number, roles: Role[]): ShipType {
  const affordable = types.filter((type) => type.materials <= budget);
  return best(affordable, (type) => {
    const count = Math.floor(budget / type.materials);
    return Math.min(...roles.map((role) => fewest((grains) => !beats(type, count, role, grains))));
  })!;
}

function beats(type: ShipType, count: number, role: Role, grains: number): boolean {
  const ours = new Force(role, [squadronOf(type, count)]);
  return (
    fightToTheEnd(ours, new Force('defender', [squadronOf(GRAIN, grains)])).winner === 'attacker'
  );
}

function squadronOf(type: ShipType, count: number): Squadron {
  return new Squadron(
    Array.from({ length: count }, () => ({ id: '', type, endurance: type.endurance })),
  );
}

function fewest(suffices: (count: number) => boolean): number {
  let count = 1;
  while (!suffices(count)) count++;
  return count;
}
