import { distance } from '../../geometry.js';
import type { Planet } from '../../planet.js';
import { best } from '../appraisal.js';
import { reservesOf } from '../fleets/reserves.js';
import type { PlanningContext } from '../planning-context.js';
import { smallestShip } from '../ship-choice.js';

/** Under fog, sends one small ship at a time to the enemy system that has gone unseen for longest. */
export function scout(context: PlanningContext): void {
  const { galaxy, owned, budget, fleetControl } = context;
  if (galaxy.visibility !== 'fog' || fleetControl.hasScoutUnderWay) return;
  const to = destination(context);
  if (!to) return;

  const type = smallestShip(galaxy.rules);
  const idle = reservesOf(context).flatMap(({ planet, ships }) => {
    const ship = ships.find((candidate) => candidate.type === type);
    return ship && planet !== to ? [{ planet, ship }] : [];
  });
  const nearest = best(idle, ({ planet }) => -distance(planet, to));
  if (nearest) fleetControl.sendScout(nearest.planet, nearest.ship, to);
  else if (!owned.some((planet) => budget.projectOf(planet) === type)) {
    const yards = owned.filter((planet) => planet.factories > 0 && budget.isIdle(planet));
    const yard = best(yards, (planet) => -distance(planet, to));
    if (yard) budget.build(yard, type);
  }
}

/** A ship at any planet sees its whole system, so the scout goes to a neutral one if it can. */
function destination({ galaxy, enemy, config }: PlanningContext): Planet | undefined {
  if (galaxy.cycle < config.peaceUntil) return undefined;
  const ageOf = ({ seenAt }: Planet) => galaxy.cycle - (seenAt ?? galaxy.cycle);
  const stale = galaxy.planets.filter((p) => p.owner === enemy && ageOf(p) >= config.scoutCycles);
  const oldest = best(stale, ageOf);
  if (!oldest) return undefined;
  return best(
    galaxy.planets.filter(({ systemId, capitalOf }) => systemId === oldest.systemId && !capitalOf),
    (planet) => (planet.controller ? -planet.garrison.endurance : 0),
  );
}
