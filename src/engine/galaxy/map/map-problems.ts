import type { GalaxyMap, MapPlanet } from '../dto/map.dto.js';
import { enemyOf, FACTIONS } from '../faction.js';
import type { Point } from '../geometry.js';
import { isWholeIn, type Problem, type Range } from '../problem.js';
import { BUILDINGS, type Rules } from '../rules.js';
import { MAX_SHIPS, shipCountProblems, totalShips } from '../ship-counts.js';
import { CAPITAL_SIZE, MAP_LIMITS, openingLoyalty } from './galaxy-map.js';

/** A system or a planet, with the pointer to it. */
interface Located<T> {
  at: string;
  place: T;
}

type LocatedPlanet = Located<MapPlanet> & { systemAt: string };

/** Everything that keeps a well-shaped map from being played, with pointers relative to the map. */
export function mapProblems(map: GalaxyMap, rules: Rules): Problem[] {
  const systems = map.systems.map((place, i) => ({ at: `/systems/${i}`, place }));
  const planets = systems.flatMap(({ at, place: system }) =>
    system.planets.map((place, i) => ({ at: `${at}/planets/${i}`, place, systemAt: at })),
  );
  return [
    ...wrongCount('/systems', systems, MAP_LIMITS.systems, 'systems'),
    ...systems.flatMap(({ at, place }) =>
      wrongCount(`${at}/planets`, place.planets, MAP_LIMITS.planetsPerSystem, 'planets'),
    ),
    ...placeProblems(systems),
    ...placeProblems(planets),
    ...planets.flatMap((planet) => [...planetProblems(planet, rules)]),
    ...capitalProblems(planets),
    ...fleetProblems(planets, rules),
  ];
}

function wrongCount(pointer: string, list: unknown[], range: Range, what: string): Problem[] {
  if (isWholeIn(list.length, range)) return [];
  return [
    { pointer, detail: `must hold ${range.min} to ${range.max} ${what}, not ${list.length}` },
  ];
}

function outOfRange(pointer: string, value: number, range: Range): Problem[] {
  if (isWholeIn(value, range)) return [];
  return [{ pointer, detail: `must be a whole number from ${range.min} to ${range.max}` }];
}

function* placeProblems(places: Located<Point & { id: string }>[]): Generator<Problem> {
  const firstAt = new Map<string, string>();
  for (const { at, place } of places) {
    const pointer = `${at}/id`;
    const first = firstAt.get(place.id);
    if (first) yield { pointer, detail: `is also the id of ${first}` };
    else firstAt.set(place.id, at);
    if (/^\.{0,2}$/.test(place.id)) {
      yield { pointer, detail: 'must not be empty, "." or "..", which no URL can name' };
    }
    yield* outOfRange(`${at}/x`, place.x, MAP_LIMITS.coordinate);
    yield* outOfRange(`${at}/y`, place.y, MAP_LIMITS.coordinate);
  }
}

function* planetProblems({ at, place }: LocatedPlanet, rules: Rules): Generator<Problem> {
  const { size, deposits, capitalOf, buildings } = place;
  if (!isWholeIn(size, MAP_LIMITS.planetSize)) {
    // All the rest is measured against the size.
    yield* outOfRange(`${at}/size`, size, MAP_LIMITS.planetSize);
    return;
  }
  if (capitalOf && size !== CAPITAL_SIZE) {
    yield { pointer: `${at}/size`, detail: `must be ${CAPITAL_SIZE} for a capital` };
  }
  yield* outOfRange(`${at}/deposits`, deposits, { min: 1, max: size });

  let built = 0;
  for (const building of BUILDINGS) {
    const pointer = `${at}/buildings/${building}`;
    const count = buildings?.[building] ?? 0;
    built += count;
    if (building === 'mine' && count > deposits) {
      yield { pointer, detail: `must be at most the planet’s ${deposits} deposits` };
    } else yield* outOfRange(pointer, count, { min: 0, max: MAP_LIMITS.planetSize.max });
  }
  if (built > size) {
    yield { pointer: `${at}/buildings`, detail: `need ${built} slots, and the planet has ${size}` };
  }

  const pointer = `${at}/redLoyalty`;
  const redLoyalty = place.redLoyalty ?? 0;
  if (!(redLoyalty >= 0 && redLoyalty <= 100)) yield { pointer, detail: 'must be from 0 to 100' };
  else if (capitalOf && openingLoyalty(place, rules.constants).favoured === enemyOf(capitalOf)) {
    yield { pointer, detail: `would lose ${capitalOf} its capital before the game begins` };
  }
}

function* capitalProblems(planets: LocatedPlanet[]): Generator<Problem> {
  let otherSystemAt;
  for (const faction of FACTIONS) {
    const [capital, ...extras] = planets.filter(({ place }) => place.capitalOf === faction);
    if (!capital) {
      yield { pointer: '/systems', detail: `must hold a capital for ${faction}` };
      continue;
    }
    for (const { at } of extras) {
      yield { pointer: `${at}/capitalOf`, detail: `${faction} has a capital at ${capital.at}` };
    }
    if (capital.systemAt === otherSystemAt) {
      const detail = 'the two capitals must be in different systems';
      yield { pointer: `${capital.at}/capitalOf`, detail };
    }
    otherSystemAt = capital.systemAt;
  }
}

function* fleetProblems(planets: LocatedPlanet[], rules: Rules): Generator<Problem> {
  let total = 0;
  for (const { at, place } of planets) {
    for (const [i, { ships }] of (place.fleets ?? []).entries()) {
      const pointer = `${at}/fleets/${i}/ships`;
      const problems = shipCountProblems(ships, rules, pointer);
      const count = totalShips(ships);
      total += count;
      if (problems.length > 0) yield* problems;
      else if (count === 0) yield { pointer, detail: 'must hold at least one ship' };
    }
  }
  if (total > MAX_SHIPS) {
    yield { pointer: '/systems', detail: `must hold at most ${MAX_SHIPS} ships, not ${total}` };
  }
}
