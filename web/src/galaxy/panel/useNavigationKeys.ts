import type { Focus } from '../../app/routes.js';
import { type KeyBindings, useKeys } from '../../ui/useKeys.js';
import { enemyOf, owns, placeOf, planetsIn } from '../selectors.js';
import { useGalaxy } from '../GalaxyContext.js';

/** The key of the nth entry of a list: 1 to 9, then 0. */
export const digitOf = (index: number): string => String((index + 1) % 10);

export function useNavigationKeys(): void {
  const { galaxy, focus, go } = useGalaxy();
  const { system, planet } = placeOf(galaxy, focus);
  const toPlanet = (id: string | undefined) => id && go({ level: 'planet', id });

  const listed: Focus[] = system
    ? planetsIn(galaxy, system).map(({ id }) => ({ level: 'planet', id }))
    : galaxy.systems.map(({ id }) => ({ level: 'system', id }));
  const digits: KeyBindings = Object.fromEntries(
    listed.map((place, index) => [digitOf(index), () => go(place)]),
  );
  const mine = galaxy.planets.filter((each) => owns(galaxy.you, each));

  useKeys({
    ...digits,
    Escape: () => go(planet ? { level: 'system', id: planet.systemId } : { level: 'galaxy' }),
    g: () => go({ level: 'galaxy' }),
    h: () => toPlanet(galaxy.factions[galaxy.you].capitalId),
    e: () => toPlanet(galaxy.factions[enemyOf(galaxy.you)].capitalId),
    p: () => toPlanet(mine[(mine.findIndex((each) => each === planet) + 1) % mine.length]?.id),
  });
}
