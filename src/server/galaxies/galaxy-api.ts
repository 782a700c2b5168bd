import { GALAXY_REPORT_TYPES, type Faction, type GalaxyMap } from '../../engine/galaxy/index.js';
import { exampleSave } from '../games/files/example-save.js';
import type { GameApi } from '../games/game-api.js';
import { GalaxyReportPage } from './dto/galaxy-report.dto.js';
import { GalaxySave } from '../../engine/galaxy/dto/save.dto.js';
import { GalaxyDto } from './dto/galaxy.dto.js';
import { GALAXY } from './galaxy-kind.js';
import type { GalaxyTypes } from '../../engine/galaxy/types.js';

function homeSystem(faction: Faction, x: number) {
  const capital = {
    size: 20,
    deposits: 12,
    capitalOf: faction,
    buildings: { mine: 10, factory: 2 },
  };
  const planets = [
    {
      id: `${faction}-capital`,
      x,
      y: 0,
      ...capital,
      fleets: [{ faction, ships: { corvette: 3 } }],
    },
    { id: `${faction}-north`, x, y: -40, size: 8, deposits: 5 },
    { id: `${faction}-south`, x, y: 40, size: 8, deposits: 5 },
  ];
  return { id: `${faction}-home`, x: x * 1.2, y: 0, planets };
}

export const EXAMPLE_MAP: GalaxyMap = {
  systems: [homeSystem('red', -150), homeSystem('blue', 150)],
};

export const GALAXY_API: GameApi<GalaxyTypes> = {
  kind: GALAXY,
  name: 'Galaxy',
  noun: 'galaxy',
  tag: 'Galaxies',
  view: GalaxyDto,
  save: GalaxySave,
  exampleSave: () =>
    exampleSave(GALAXY, {
      side: 'red',
      setup: {
        name: 'Example',
        seed: 7,
        opponent: { kind: 'computer', level: 'easy' },
        clock: { mode: 'lockstep' },
        maxCycles: 5000,
      },
      world: { map: EXAMPLE_MAP, maxCycles: 5000 },
    }),
  reportTypes: GALAXY_REPORT_TYPES,
  reportPage: GalaxyReportPage,
};
