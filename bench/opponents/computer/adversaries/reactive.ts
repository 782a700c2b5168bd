// Scripts that make no plan of their own, and answer what the enemy did.
import { type Family, type Numbers, PACE, scriptsOf } from './family.js';
import { apart, type PlanetView, total, type Turn, valueOf } from './turn.js';
import { buildMines, dropIdleBuildings, growByAid, guardCapital } from './upkeep.js';

const SHARE = { min: 0, max: 1.5, step: 0.05 };

const RANGES = {
  pace: PACE,
  /** It aids each planet that the enemy aids, to this share of the enemy's effect. */
  echo: SHARE,
  /** It copies this share of the enemy's aid onto the mirror image of each planet. */
  mirror: SHARE,
  /** At 1, it copies the enemy's buildings, ships and journeys too. */
  mirrorAll: { min: 0, max: 1, step: 1 },
  /** The share of its spare materials that goes against the enemy's weakest colony. */
  spoil: SHARE,
  /** The materials that it sends to its capital and to the enemy's weakest colony, in odd turns only. */
  trickle: { min: 0, max: 900, step: 25 },
  /** It keeps this many idle darts, to make the enemy arm. */
  darts: { min: 0, max: 4, step: 1 },
  /** From this cycle on, what is left wins planets. Until then it goes to the enemy's capital. */
  expandFrom: { min: 0, max: 5000, step: 50 },
  /** The loyalty, in percent, that it buys on those planets. */
  loyalty: { min: 76, max: 100, step: 1 },
};

type Script = Numbers<keyof typeof RANGES>;

const REACTIVE: Family<keyof typeof RANGES> = {
  ranges: RANGES,
  begin: (script) => (turn) => {
    const { enemy, view } = turn;
    guardCapital(turn);
    if (script.mirrorAll) copyMoves(turn);
    buildMines(turn);
    const lacksDarts = total(turn.fleets, ({ ships }) => ships.length) < script.darts;
    if (lacksDarts) turn.build(turn.capital, 'dart');
    if (!script.mirrorAll) dropIdleBuildings(turn, +lacksDarts);

    const margin = (planet: PlanetView) => turn.unitsUpTo(25, planet) / valueOf(planet);
    const [weakest] = turn.enemyColonies.toSorted((a, b) => margin(a) - margin(b));
    if ((turn.cycle / turn.pace) % 2 === 1) {
      if (turn.capital.loyalty[turn.me] < 100) turn.aid(turn.capital, script.trickle);
      if (weakest) turn.aid(weakest, script.trickle);
    }
    for (const planet of view.planets) {
      turn.aid(twinOf(turn, planet), script.mirror * planet.aidUnits[enemy]);
      turn.aid(planet, script.echo * planet.aidUnits[enemy]);
    }
    if (weakest) turn.aid(weakest, (script.spoil * turn.spare * weakest.aidPercent[turn.me]) / 100);
    if (turn.cycle >= script.expandFrom) growByAid(turn, script.loyalty);
    turn.aid(turn.enemyCapital, Infinity);
  },
};

/** The planet nearest to this one's mirror image. */
function twinOf({ view }: Turn, { x, y }: PlanetView): PlanetView {
  const image = { x: -x, y };
  return view.planets.reduce((a, b) => (apart(b, image) < apart(a, image) ? b : a));
}

function copyMoves(turn: Turn): void {
  const { view, enemy } = turn;
  for (const planet of turn.owned) {
    const model = twinOf(turn, planet);
    if (model.controller !== enemy) continue;
    if (model.project) turn.build(planet, model.project.item);
    for (const building of ['factory', 'defence'] as const) {
      if (planet.buildings[building] > model.buildings[building]) turn.demolish(planet, building);
    }
  }
  const idle = turn.fleets.filter((fleet) => !fleet.journey);
  for (const model of view.planets) {
    const target = twinOf(turn, model);
    const wanted = total(turn.fleetsFor(model, enemy), (fleet) => fleet.ships.length);
    if (wanted <= total(turn.fleetsFor(target, turn.me), (fleet) => fleet.ships.length)) continue;
    const fleet = idle.find(({ planetId }) => turn.owned.some(({ id }) => id === planetId));
    if (!fleet) return;
    idle.splice(idle.indexOf(fleet), 1);
    turn.give({ type: 'dispatch', fleetId: fleet.id, planetId: target.id, conquer: true });
  }
}

const PASSIVE: Script = {
  pace: 1,
  echo: 0,
  mirror: 0,
  mirrorAll: 0,
  spoil: 0,
  trickle: 0,
  darts: 0,
  expandFrom: RANGES.expandFrom.max,
  loyalty: 82,
};

export const REACTIVE_SCRIPTS = scriptsOf(REACTIVE, {
  spoiler: { ...PASSIVE, spoil: 1 },
  echo: { ...PASSIVE, echo: 1 },
  'growing echo': { ...PASSIVE, echo: 1, expandFrom: 0 },
  'late mirror': { ...PASSIVE, mirror: 1, mirrorAll: 1, expandFrom: 0 },
  trickle: { ...PASSIVE, trickle: 200, expandFrom: 0 },
  deadlock: { ...PASSIVE, echo: 1, spoil: 1, darts: 1, expandFrom: 0 },
});
