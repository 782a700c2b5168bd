import { apart, type FleetView, type PlanetView, total, type Turn, valueOf } from '../turn.js';
import type { Script } from './parameters.js';

/** The true target of each fleet that is feinting, by the fleet's id. */
export type Feints = Map<string, string>;

/** A feinting fleet turns toward its target at this distance from the planet beside it. */
const TURN_AT = 45;

/** Whether `count` ships of the fleet would beat what is at the planet or bound for it, by the square law. */
function wins(turn: Turn, fleet: FleetView, count: number, planet: PlanetView): boolean {
  const foes = turn.fleetsFor(planet, turn.enemy);
  const { defences, militia, buildings } = planet;
  const ofShips = total(foes, (foe) => foe.defence) * (1 + buildings.defence / 4);
  const power = ofShips + defences.power + militia.power * Math.sign(militia.endurance);
  const endurance = total(foes, (foe) => foe.endurance) + defences.endurance + militia.endurance;
  const share = count / fleet.ships.length;
  const rounds = Math.ceil(endurance / (fleet.attack * share * (0.5 + 0.5 / count)));
  return rounds * power < fleet.endurance * share;
}

function targetFor(
  turn: Turn,
  script: Script,
  fleet: FleetView,
  count: number,
  taken: Set<string>,
): PlanetView | undefined {
  const { me } = turn;
  const scoreOf = (planet: PlanetView) => {
    const ofNeutral = planet.aid[me] > 0 || planet.loyalty[me] > 55 ? 0 : script.conquest;
    const weight = planet.capitalOf ? 100 : planet.controller ? 1 : ofNeutral;
    return (weight * valueOf(planet)) / (200 + apart(fleet, planet));
  };
  return turn.view.planets
    .filter(({ controller, id }) => controller !== me && !taken.has(id))
    .map((planet) => ({ planet, score: scoreOf(planet) }))
    .sort((a, b) => b.score - a.score)
    .find(({ planet, score }) => score > 0 && wins(turn, fleet, count, planet))?.planet;
}

export function moveFleets(turn: Turn, script: Script, feints: Feints): void {
  const { fleets } = turn;
  const planets = new Map(turn.view.planets.map((planet) => [planet.id, planet]));
  const goalOf = ({ id, journey, planetId }: FleetView) =>
    feints.get(id) ?? journey?.toPlanetId ?? planetId!;
  const taken = new Set(fleets.filter((f) => f.journey ?? f.conquering).map(goalOf));
  for (const fleet of fleets) {
    const goal = planets.get(goalOf(fleet))!;
    if (fleet.journey || feints.has(fleet.id)) steer(turn, script, fleet, goal, taken, feints);
    else if (!goal.inBattle && !fleet.conquering) launch(turn, script, fleet, goal, taken, feints);
  }
}

/** Ends a feint, or finds another target when the first can no longer be won. */
function steer(
  turn: Turn,
  script: Script,
  fleet: FleetView,
  goal: PlanetView,
  taken: Set<string>,
  feints: Feints,
): void {
  const { id: fleetId, journey, ships, speed } = fleet;
  if (goal.controller === turn.me && !feints.has(fleetId)) return;
  let to = goal;
  if (!wins(turn, fleet, ships.length, goal)) {
    to = targetFor(turn, script, fleet, ships.length, taken) ?? turn.capital;
  } else if (!feints.has(fleetId)) return;
  else if (journey && (journey.arrivesAt - turn.cycle - turn.pace) * speed > TURN_AT) return;
  feints.delete(fleetId);
  taken.add(to.id);
  turn.give({ type: 'dispatch', fleetId, planetId: to.id, conquer: true });
}

/** Sends the ships that are not holding an occupation: one by one, or as a fleet once it is large enough. */
function launch(
  turn: Turn,
  script: Script,
  fleet: FleetView,
  at: PlanetView,
  taken: Set<string>,
  feints: Feints,
): void {
  const { capital } = turn;
  const [first] = at.fleetIds;
  const ids = fleet.ships.map(({ id }) => id);
  if (first !== fleet.id) {
    turn.give({ type: 'transfer', fleetId: fleet.id, shipIds: ids, toFleetId: first });
    return;
  }
  const idle = at.status === 'rebellion' ? ids.slice(1) : ids;
  const go = (to: PlanetView, shipIds: string[], conquer: boolean) =>
    turn.give({ type: 'dispatch', fleetId: fleet.id, planetId: to.id, shipIds, conquer })?.fleetId;
  const isReady = fleet.materials >= script.fleetSize * (at === capital ? 1 : 0.5);
  const count = script.fleetSize > 0 ? idle.length : 1;
  while (idle.length > 0 && isReady) {
    const size = targetFor(turn, script, fleet, count, taken) ? count : idle.length;
    const target = targetFor(turn, script, fleet, size, taken);
    if (!target) break;
    taken.add(target.id);
    if (target === at) return void turn.give({ type: 'conquer', fleetId: fleet.id });
    const decoy = script.feint ? decoyFor(turn, target, at) : undefined;
    const sent = go(decoy ?? target, idle.splice(-size), !decoy);
    if (sent && decoy) feints.set(sent, target.id);
  }
  if (idle.length > 0 && at !== capital) go(capital, idle, false);
}

function decoyFor({ view }: Turn, target: PlanetView, from: PlanetView): PlanetView | undefined {
  if (from.systemId === target.systemId) return undefined;
  return view.planets
    .filter(
      (planet) => planet.systemId === target.systemId && planet !== target && !planet.capitalOf,
    )
    .sort((a, b) => apart(a, target) - apart(b, target))[0];
}
