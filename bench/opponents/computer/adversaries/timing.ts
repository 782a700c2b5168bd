// Scripts that grow in peace, and then stake everything on one strike at the capital.
import { RULES } from '../../../../src/engine/galaxy/index.js';
import { type Family, type Numbers, PACE, scriptsOf } from './family.js';
import { apart, total, type Turn } from './turn.js';
import { buildMines, dropIdleBuildings, growByAid, guardCapital } from './upkeep.js';

const RANGES = {
  pace: PACE,
  /** It grows until it has this output, or until this cycle. */
  output: { min: 1200, max: 12_000, step: 200 },
  cycle: { min: 0, max: 1500, step: 20 },
  /** The loyalty, in percent, that it buys on its colonies. */
  loyalty: { min: 76, max: 100, step: 1 },
  /** The factories that it then keeps on each planet. */
  factories: { min: 1, max: 4, step: 1 },
  /** Its ship, as an index into the types from smallest to largest. */
  ship: { min: 0, max: 23, step: 1 },
  /** It strikes with this many materials of ships, and as many again for each further defence in sight. */
  strike: { min: 800, max: 6000, step: 100 },
  /** At 1, the materials that are not in ships go to the enemy's capital instead of more growth. */
  subvert: { min: 0, max: 1, step: 1 },
};

type Script = Numbers<keyof typeof RANGES>;

const TIMING: Family<keyof typeof RANGES> = {
  ranges: RANGES,
  begin(script) {
    let isArming = false;
    return (turn) => {
      const { output } = turn.view.factions[turn.me].materials;
      isArming ||= output >= script.output || turn.cycle >= script.cycle;
      guardCapital(turn);
      buildMines(turn);
      if (isArming) arm(turn, script);
      else dropIdleBuildings(turn, script.factories);
      if (!isArming || !script.subvert) growByAid(turn, script.loyalty);
      turn.aid(turn.enemyCapital, Infinity);
    };
  },
};

/** Builds ships everywhere, gathers them on its planet nearest to the target, and strikes. */
function arm(turn: Turn, script: Script): void {
  const { enemyCapital: target, owned } = turn;
  const needed = script.strike * target.buildings.defence;
  const ship = RULES.ships[script.ship]!;
  const underWay = owned.filter(({ project }) => project?.item === ship.id).length;
  let lacking = needed - total(turn.fleets, (fleet) => fleet.materials) - underWay * ship.materials;
  for (const planet of owned) {
    if (lacking <= 0) break;
    const lacksFactory = planet.buildings.factory < script.factories && planet.freeSlots > 0;
    if (lacksFactory) turn.build(planet, 'factory');
    else if (planet.buildings.factory > 0 && turn.build(planet, ship.id)) lacking -= ship.materials;
  }
  const base = owned.reduce((a, b) => (apart(b, target) < apart(a, target) ? b : a));
  const gathered = turn.fleets.filter(({ planetId }) => planetId === base.id);
  const isReady = total(gathered, (fleet) => fleet.materials) >= needed;
  for (const fleet of turn.fleets) {
    if (fleet.journey || fleet.planetId === target.id) continue;
    const to = isReady && gathered.includes(fleet) ? target : base;
    turn.give({ type: 'dispatch', fleetId: fleet.id, planetId: to.id });
  }
}

const AMBUSH: Script = {
  pace: 5,
  output: 2400,
  cycle: 600,
  loyalty: 84,
  factories: 2,
  ship: 12,
  strike: 1700,
  subvert: 0,
};

export const TIMING_SCRIPTS = scriptsOf(TIMING, {
  ambush: AMBUSH,
  'late strike': { ...AMBUSH, output: 5000, factories: 1, ship: 9, strike: 3000 },
});
