import type { Galaxy } from '../api/types.js';
import { count, figure } from '../ui/words.js';
import type { Approach } from './Approaches.js';
import { enemyOf, fleetsOf, planetOf, shipCount } from './selectors.js';

/** Describes every present danger to the player's capital, or returns undefined if there is none. */
export function threatToCapital(galaxy: Galaxy, expected: Approach[]): string | undefined {
  const { you, factions, status } = galaxy;
  const capital = planetOf(galaxy, factions[you].capitalId);
  if (!capital || status !== 'playing') return undefined;

  const enemy = enemyOf(you);
  const coming = fleetsOf(galaxy, enemy).filter((each) => each.journey?.toPlanetId === capital.id);
  const firstArrival = Math.min(...coming.map(({ journey }) => journey?.arrivesAt ?? Infinity));
  const unseen = expected.filter(
    ({ planetId, fleetId }) =>
      planetId === capital.id && !galaxy.fleets.some(({ id }) => id === fleetId),
  );
  const unseenShips = unseen.reduce((sum, { ships }) => sum + ships, 0);
  const firstDue = Math.min(...unseen.map(({ arrivesAt }) => arrivesAt));
  const [fall] = capital.outlook?.handovers ?? [];
  const threats = [
    capital.inBattle && 'is under attack',
    coming.length > 0 &&
      `has ${count(shipCount(coming), 'enemy ship')} arriving from cycle ${figure(firstArrival)}`,
    unseen.length > 0 &&
      `had ${count(unseenShips, 'enemy ship')} coming when last seen, due from cycle ${figure(firstDue)}`,
    fall && `falls to enemy aid of ${figure(capital.aid[enemy])} at cycle ${figure(fall.cycle)}`,
  ].filter((threat) => typeof threat === 'string');
  return threats.length > 0 ? `Your capital ${capital.name} ${threats.join(', and ')}.` : undefined;
}
