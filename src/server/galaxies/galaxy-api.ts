import { GALAXY } from '../../engine/galaxy/definition.js';
import { GALAXY_REPORTS } from '../../engine/galaxy/dto/report.dto.js';
import type { Faction, GalaxyMap } from '../../engine/galaxy/index.js';
import type { GalaxyTypes } from '../../engine/galaxy/types.js';
import type { FeedApi } from '../games/game-api.js';
import { GalaxyForkRequest } from './dto/changes.dto.js';
import { Galaxy, GalaxyReport, GalaxyReportPage } from './dto/galaxy.dto.js';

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

export const GALAXY_API: FeedApi<GalaxyTypes> = {
  kind: GALAXY,
  path: `/v1/${GALAXY.collection}`,
  name: 'Galaxy',
  noun: 'galaxy',
  tag: 'Galaxies',
  view: Galaxy,
  example: {
    setup: {
      name: 'Example',
      seed: 7,
      opponent: { kind: 'computer', level: 'easy' },
      clock: { mode: 'lockstep' },
      maxCycles: 5000,
    },
    world: { map: EXAMPLE_MAP, maxCycles: 5000 },
  },
  fork: {
    request: GalaxyForkRequest,
    examples: {
      'From the start, against hard': { at: 0, opponent: { kind: 'computer', level: 'hard' } },
    },
  },
  report: GalaxyReport,
  reportTypes: Object.keys(GALAXY_REPORTS),
  reportPage: GalaxyReportPage,
};

export const galaxyRef = (id: string, inviteCode?: string) => ({ kind: GALAXY, id, inviteCode });
