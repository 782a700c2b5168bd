import type { GalaxyMap, MapPlanet, MapSystem } from './dto/map.dto.js';
import type { Faction } from './faction.js';

type World = Omit<MapPlanet, 'id' | 'x' | 'y'> & { name: string };

/** The positions of a system's planets, relative to its star. */
const ORBITS = [
  { x: 0, y: -44 },
  { x: 32, y: 4 },
  { x: -4, y: 46 },
  { x: -31, y: -3 },
];

function system(name: string, x: number, y: number, worlds: World[]): MapSystem {
  const planets = worlds.map((world, i) => {
    const orbit = ORBITS[i]!;
    return { id: world.name.toLowerCase(), x: x + orbit.x, y: y + orbit.y, ...world };
  });
  return { id: name.toLowerCase(), name, x, y, planets };
}

function capital(name: string, capitalOf: Faction, more: Partial<World> = {}): World {
  const buildings = { mine: 10, factory: 2, defence: 1 };
  return { name, size: 20, deposits: 12, capitalOf, buildings, ...more };
}

function colony(name: string, owner: Faction, size: number, mines: number): World {
  const redLoyalty = owner === 'red' ? 100 : 0;
  return { name, size, deposits: mines, redLoyalty, buildings: { mine: mines, factory: 2 } };
}

/** Red has small, rich neighbours that aid wins quickly. Blue's neighbours are poor. */
export const FIRST_LIGHT: GalaxyMap = {
  systems: [
    system('Dawn', -250, 30, [
      capital('Hearth', 'red'),
      { name: 'Pebble', size: 4, deposits: 3 },
      { name: 'Orchard', size: 6, deposits: 5 },
      { name: 'Granary', size: 12, deposits: 10 },
    ]),
    system('Dusk', 250, -30, [
      capital('Gloam', 'blue'),
      { name: 'Husk', size: 8, deposits: 1 },
      { name: 'Cinder', size: 10, deposits: 2 },
    ]),
  ],
};

/** Large planets, and a fleet with one small ship to leave on each. */
export const SHOW_OF_FORCE: GalaxyMap = {
  systems: [
    system('Anvil', -200, -40, [
      capital('Forge', 'red', { fleets: [{ faction: 'red', ships: { dart: 3, lancer: 1 } }] }),
      { name: 'Ingot', size: 13, deposits: 8 },
      { name: 'Bellows', size: 15, deposits: 9 },
      { name: 'Crucible', size: 17, deposits: 11 },
    ]),
    system('Flint', 200, 40, [
      capital('Ember', 'blue'),
      colony('Tinder', 'blue', 9, 6),
      { name: 'Slag', size: 14, deposits: 7 },
      { name: 'Quarry', size: 16, deposits: 9 },
    ]),
  ],
};

/** Red's colonies are rich and undefended. Blue's raiders start far enough away to leave time to build defences. */
export const HOLD_THE_LINE: GalaxyMap = {
  systems: [
    system('Rampart', -380, 0, [
      capital('Keep', 'red', { fleets: [{ faction: 'red', ships: { dart: 2, raider: 2 } }] }),
      colony('Meadow', 'red', 15, 11),
      colony('Harbour', 'red', 14, 10),
      colony('Heath', 'red', 9, 6),
    ]),
    system('Howl', 380, 0, [
      capital('Lair', 'blue', { fleets: [{ faction: 'blue', ships: { dart: 4, raider: 4 } }] }),
      colony('Fang', 'blue', 10, 6),
      { name: 'Scree', size: 10, deposits: 4 },
      { name: 'Barrow', size: 12, deposits: 5 },
    ]),
  ],
};

/** Two systems as close as they may be. The one colony is a head start, if it can be kept. */
export const KNIFE_FIGHT: GalaxyMap = {
  systems: [
    system('Hilt', -100, 0, [
      capital('Pommel', 'red'),
      { ...colony('Quillon', 'red', 9, 5), redLoyalty: 80 },
      { name: 'Tang', size: 12, deposits: 8 },
      { name: 'Sheath', size: 15, deposits: 10 },
    ]),
    system('Edge', 100, 0, [
      capital('Razor', 'blue'),
      { name: 'Whet', size: 7, deposits: 5 },
      { name: 'Bevel', size: 12, deposits: 8 },
      { name: 'Strop', size: 15, deposits: 10 },
    ]),
  ],
};
