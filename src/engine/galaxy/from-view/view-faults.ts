import { type Fault, faultAt } from '../../refusal.js';
import { Loyalty } from '../loyalty.js';
import type { Rules } from '../rules.js';
import type { ViewedFleet, ViewedPlanet, ViewedWar } from './viewed-war.dto.js';

/** A field, and what is wrong with it. */
type Problem = [field: string, problem: string];

/** What keeps a view from being played, though each of its fields is valid. */
export function* viewFaults(view: ViewedWar, rules: Rules): Generator<Fault> {
  for (const [index, planet] of view.planets.entries()) {
    for (const [field, problem] of planetProblems(planet, view, rules)) {
      yield faultAt(`/planets/${index}/${field}`, problem);
    }
  }
  const fleetIds = new Set<string>();
  for (const [index, fleet] of view.fleets.entries()) {
    if (fleetIds.has(fleet.id)) yield faultAt(`/fleets/${index}/id`, "is also another fleet's");
    fleetIds.add(fleet.id);
    for (const [field, problem] of fleetProblems(fleet, view)) {
      yield faultAt(`/fleets/${index}/${field}`, problem);
    }
  }
}

function* planetProblems(planet: ViewedPlanet, view: ViewedWar, rules: Rules): Generator<Problem> {
  const { systemId, status, controller, project, queue } = planet;
  if (!view.systems.some(({ id }) => id === systemId)) yield ['systemId', 'must name a system'];
  if ((status === 'neutral') !== (controller === undefined)) {
    yield ['controller', 'must be null for a neutral planet, and a faction for any other'];
  }
  const { totalUnits } = new Loyalty(rules.constants, planet.size);
  if (planet.loyalty.redUnits > totalUnits) {
    yield ['loyalty/redUnits', `must be at most ${totalUnits}`];
  }
  for (const part of ['defences', 'militia'] as const) {
    const { endurance, maxEndurance } = planet[part];
    if (endurance > maxEndurance) yield [`${part}/endurance`, 'must be at most maxEndurance'];
  }
  const builds = project ? [project, ...queue] : queue;
  if (builds.length > 0 && status !== 'owned') yield ['status', 'must be owned, since it builds'];
  if (builds.some(({ id }) => !/^b\d{1,15}$/.test(id))) {
    yield ['queue', 'and project must have ids such as b12'];
  }
}

function* fleetProblems(fleet: ViewedFleet, { planets, cycle }: ViewedWar): Generator<Problem> {
  const { planetId, journey, ships } = fleet;
  const isPlanet = (wanted?: string) => planets.some(({ id }) => id === wanted);
  if (ships.length === 0) yield ['ships', 'must hold at least one ship'];
  if (!journey) {
    if (!isPlanet(planetId)) yield ['planetId', 'must name a planet, unless there is a journey'];
    return;
  }
  if (planetId !== undefined) yield ['planetId', 'must be null during a journey'];
  if (!isPlanet(journey.toPlanetId)) yield ['journey/toPlanetId', 'must name a planet'];
  if (journey.departedAt > cycle || journey.arrivesAt <= cycle) {
    yield ['journey', `must have begun by cycle ${cycle}, and end after it`];
  }
}
