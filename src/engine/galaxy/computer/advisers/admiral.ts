import { journeyCycles } from '../../geometry.js';
import type { Ship } from '../../squadron.js';
import { sum } from '../appraisal.js';
import type { Council } from '../council.js';
import { type Mission, missionsOf } from '../navy/missions.js';
import { needsRepair, type Reserve, reservesOf, without } from '../navy/reserves.js';

interface Sortie {
  readonly reserve: Reserve;
  readonly mission: Mission;
  readonly score: number;
}

/** What any sortie costs beside its journey and its ships, so that tiny ones are not overrated. */
const OVERHEAD = { cycles: 10, strength: 60 };
/** A capital is reinforced while we are on our way, so it takes better odds. */
const CAPITAL_ODDS = 1.15;

/** Sends idle ships on the missions that give most for their time, each with just enough to win. */
export function admiral(council: Council): void {
  const reserves = reservesOf(council)
    .map(({ planet, ships }) => ({
      planet,
      ships: ships.filter((ship) => !needsRepair(council, ship)),
    }))
    .filter(({ ships }) => ships.length > 0);
  if (reserves.length === 0) return;
  const taken = new Set<Mission>();
  for (const { reserve, mission } of sortiesOf(council, reserves)) {
    if (council.command.isSpent) return;
    if (taken.has(mission) || reserve.ships.length === 0) continue;
    const force = forceFor(council, mission, reserve.ships);
    if (!force) continue;
    taken.add(mission);
    reserve.ships = launch(council, reserve, force, mission);
  }
}

/** Each pairing of a reserve with a mission that it might manage, best first. */
function sortiesOf(council: Council, reserves: Reserve[]): Sortie[] {
  const missions = missionsOf(council).filter((mission) => isWorthShips(council, mission));
  const sorties: Sortie[] = [];
  for (const reserve of reserves) {
    const { planet, ships } = reserve;
    const speed = ships[0]!.type.speed;
    const strength = Math.sqrt(
      sum(ships, (ship) => ship.type.attack) * sum(ships, (ship) => ship.endurance),
    );
    for (const mission of missions) {
      const { resistance } = mission.encounter;
      const isRescue = mission.deadline < Infinity;
      if (isRescue ? mission.planet === planet : resistance > strength) continue;
      const cycles = journeyCycles(planet, mission.planet, speed);
      if (cycles > mission.deadline) continue;
      const effort = (cycles + OVERHEAD.cycles) * (resistance + OVERHEAD.strength);
      sorties.push({ reserve, mission, score: mission.value / effort });
    }
  }
  return sorties.sort((a, b) => b.score - a.score);
}

/**
 * A conquered planet ends up barely loyal, so a small prize is not worth a ship while the enemy has
 * materials with which to turn it. That matters less as the economy outgrows the capital.
 */
function isWorthShips(council: Council, { value }: Mission): boolean {
  const { galaxy, enemy, capital, doctrine, ours, theirs } = council;
  const { capitalDeposits, mineOutput } = galaxy.rules.constants;
  if (theirs.free + theirs.usedBy.aid - capital.aidFrom(enemy) < mineOutput) return true;
  const growth = Math.max(1, ours.output / (capitalDeposits * mineOutput));
  return value * growth >= doctrine.smallestPrize;
}

function forceFor(
  { doctrine }: Council,
  { planet, encounter }: Mission,
  ships: Ship[],
): Ship[] | null {
  if (planet.capitalOf) return encounter.forceFrom(ships, doctrine.odds * CAPITAL_ODDS) && ships;
  const force = encounter.forceFrom(ships, doctrine.odds);
  if (!force?.length) return null;
  // A small ship goes along to hold the planet, so that the large ones are free again afterwards.
  const escort = ships.at(-1)!;
  const needsEscort =
    force.at(-1)!.type.materials > 2 * escort.type.materials && !force.includes(escort);
  return needsEscort ? [...force, escort] : force;
}

/** Returns the ships that stay in reserve. */
function launch(council: Council, reserve: Reserve, force: Ship[], { planet }: Mission): Ship[] {
  if (planet !== reserve.planet) {
    council.navy.detach(reserve.planet, force, planet);
    return without(reserve.ships, force);
  }
  const stays = planet.orbit[council.faction].fleets[0];
  if (stays) council.command.give({ type: 'conquer', fleetId: stays.id });
  return [];
}
