import type { Fault } from '../../refusal.js';
import type { GalaxyMap, MapPlanet } from '../dto/map.dto.js';
import { enemyOf, FACTIONS } from '../faction.js';
import { BUILDINGS, type Rules } from '../rules.js';
import { MAX_SHIPS, shipCountProblems, totalShips } from '../ship-counts.js';
import { CAPITAL_SIZE, openingLoyalty } from './galaxy-map.js';

/** A system or a planet, with the pointer to it. */
interface Located<T> {
  at: string;
  place: T;
}

type LocatedPlanet = Located<MapPlanet> & { systemAt: string };

/** What keeps a map from being played though each field is valid, with pointers relative to the map. */
export function mapProblems(map: GalaxyMap, rules: Rules): Fault[] {
  const systems = map.systems.map((place, i) => ({ at: `/systems/${i}`, place }));
  const planets = systems.flatMap(({ at, place: system }) =>
    system.planets.map((place, i) => ({ at: `${at}/planets/${i}`, place, systemAt: at })),
  );
  return [
    ...idProblems(systems),
    ...idProblems(planets),
    ...planets.flatMap((planet) => [...planetProblems(planet, rules)]),
    ...capitalProblems(planets),
    ...fleetProblems(planets, rules),
  ];
}

function* idProblems(places: Located<{ id: string }>[]): Generator<Fault> {
  const firstAt = new Map<string, string>();
  for (const { at, place } of places) {
    const pointer = `${at}/id`;
    const first = firstAt.get(place.id);
    if (first) yield { pointer, detail: `is also the id of ${first}` };
    else firstAt.set(place.id, at);
    if (/^\.{0,2}$/.test(place.id)) {
      yield { pointer, detail: 'must not be empty, "." or "..", which no URL can name' };
    }
  }
}

function* planetProblems({ at, place }: LocatedPlanet, rules: Rules): Generator<Fault> {
  const { size, deposits, capitalOf, buildings } = place;

  if (capitalOf && size !== CAPITAL_SIZE) {
    yield { pointer: `${at}/size`, detail: `must be ${CAPITAL_SIZE} for a capital` };
  }
  if (deposits > size) {
    yield { pointer: `${at}/deposits`, detail: `must be a whole number from 1 to ${size}` };
  }
  if ((buildings?.mine ?? 0) > deposits) {
    const detail = `must be at most the planet’s ${deposits} deposits`;
    yield { pointer: `${at}/buildings/mine`, detail };
  }
  const built = BUILDINGS.reduce((sum, building) => sum + (buildings?.[building] ?? 0), 0);
  if (built > size) {
    yield { pointer: `${at}/buildings`, detail: `need ${built} slots, and the planet has ${size}` };
  }

  if (capitalOf && openingLoyalty(place, rules.constants).favoured === enemyOf(capitalOf)) {
    const detail = `would lose ${capitalOf} its capital before the game begins`;
    yield { pointer: `${at}/redLoyalty`, detail };
  }
}

function* capitalProblems(planets: LocatedPlanet[]): Generator<Fault> {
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

function* fleetProblems(planets: LocatedPlanet[], rules: Rules): Generator<Fault> {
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
