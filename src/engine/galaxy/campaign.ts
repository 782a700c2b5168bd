import { FIRST_LIGHT, HOLD_THE_LINE, KNIFE_FIGHT, SHOW_OF_FORCE } from './campaign-maps.js';
import type { Level } from './computer/index.js';
import type { GalaxyMap } from './dto/map.dto.js';
import { DEFAULT_PARAMETERS, type GalaxyParameters } from './map/parameters.js';

/** G6: one galaxy of the campaign, generated or hand-made. The person plays red. */
export type Stage = {
  /** Saved progress refers to it, so it never changes. */
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly level: Level;
} & (
  | { readonly parameters: GalaxyParameters; readonly map?: undefined }
  | { readonly map: GalaxyMap; readonly parameters?: undefined }
);

/** G8: the stages, in the order in which they open. `npm run bench:computer` measures how hard each is. */
export const STAGES: readonly Stage[] = [
  {
    id: 'first-light',
    name: 'First Light',
    description:
      'Learn to build and to aid. Finish your capital’s mines, send aid to a neighbour until it is yours, and mine that too. Aid counts half where you own no planet, so win one beside the enemy capital, and then turn all your aid on the capital.',
    level: 'easy',
    map: FIRST_LIGHT,
  },
  {
    id: 'show-of-force',
    name: 'Show of Force',
    description:
      'Learn to conquer. These planets are too large to win quickly by aid, but you have a fleet. Take them one by one, and leave a small ship on each until its rebellion is over.',
    level: 'easy',
    map: SHOW_OF_FORCE,
  },
  {
    id: 'hold-the-line',
    name: 'Hold the Line',
    description:
      'Learn to defend. You are the richer, but the enemy has raiders ready. Guard your colonies with defences, and win back what it takes before its loyalty has turned.',
    level: 'normal',
    map: HOLD_THE_LINE,
  },
  {
    id: 'hearts-and-minds',
    name: 'Hearts and Minds',
    description:
      'Learn the contest of aid. Every neutral planet is large and fortified, so loyalty decides. Match the enemy’s aid to your planets, and turn its own while they are barely loyal.',
    level: 'normal',
    parameters: {
      ...DEFAULT_PARAMETERS,
      seed: 4,
      systems: 2,
      planetSizes: { min: 12, max: 18 },
      richness: 70,
      neutralDefences: 100,
    },
  },
  {
    id: 'the-rich-middle',
    name: 'The Rich Middle',
    description:
      'Learn to mix ships and aid. The best planets lie in the system between you. Aid gets there first, and ships decide who stays.',
    level: 'normal',
    parameters: { ...DEFAULT_PARAMETERS, seed: 150, systems: 3 },
  },
  {
    id: 'the-long-reach',
    name: 'The Long Reach',
    description:
      'Learn to fight at a distance. Six systems lie far apart, and the enemy’s home is much the richest. Build your ships near the front, and mass them before you strike.',
    level: 'normal',
    parameters: { ...DEFAULT_PARAMETERS, seed: 100, systems: 6, spread: 100, mirrored: false },
  },
  {
    id: 'knife-fight',
    name: 'Knife Fight',
    description:
      'Learn to keep what you win. At close quarters, this enemy turns any colony that is barely loyal. Buy loyalty well beyond 75%, and raid its colonies while they are young.',
    level: 'hard',
    map: KNIFE_FIGHT,
  },
  {
    id: 'eight-suns',
    name: 'Eight Suns',
    description:
      'The whole war: eight full systems, an even start, and a quick, aggressive enemy. You will need all that you have learnt.',
    level: 'hard',
    parameters: {
      ...DEFAULT_PARAMETERS,
      seed: 8,
      systems: 8,
      planetsPerSystem: { min: 7, max: 10 },
    },
  },
  {
    id: 'the-last-word',
    name: 'The Last Word',
    description:
      'Face the computer at its strongest. It answers within two cycles, raids every colony that you leave unguarded, and gathers its fleet beside your capital. Keep a factory at home, and free your planets while they are still loyal.',
    level: 'master',
    parameters: { ...DEFAULT_PARAMETERS, seed: 7, systems: 6 },
  },
];
