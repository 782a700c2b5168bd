import type { Level } from './computer/index.js';
import type { GalaxyMap } from './map/galaxy-map.js';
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

function generated(parameters: Partial<GalaxyParameters>): GalaxyParameters {
  return { ...DEFAULT_PARAMETERS, ...parameters };
}

/** G8: in the order in which they open. */
export const STAGES: readonly Stage[] = [
  {
    id: 'first-light',
    name: 'First Light',
    description: 'Build mines and send aid.',
    level: 'easy',
    parameters: generated({ seed: 1, systems: 2 }),
  },
  {
    id: 'show-of-force',
    name: 'Show of Force',
    description: 'Build ships and conquer.',
    level: 'easy',
    parameters: generated({ seed: 2, systems: 2 }),
  },
  {
    id: 'hold-the-line',
    name: 'Hold the Line',
    description: 'Defend your capital.',
    level: 'normal',
    parameters: generated({ seed: 3, systems: 2 }),
  },
  {
    id: 'hearts-and-minds',
    name: 'Hearts and Minds',
    description: 'Counter aid.',
    level: 'normal',
    parameters: generated({ seed: 4, systems: 3 }),
  },
  {
    id: 'the-rich-middle',
    name: 'The Rich Middle',
    description: 'Race for a system.',
    level: 'normal',
    parameters: generated({ seed: 5, systems: 3 }),
  },
  {
    id: 'the-long-reach',
    name: 'The Long Reach',
    description: 'Fight over distance.',
    level: 'normal',
    parameters: generated({ seed: 6, systems: 6 }),
  },
  {
    id: 'knife-fight',
    name: 'Knife Fight',
    description: 'Meet raids.',
    level: 'hard',
    parameters: generated({ seed: 7, systems: 4 }),
  },
  {
    id: 'eight-suns',
    name: 'Eight Suns',
    description: 'Use everything.',
    level: 'hard',
    parameters: generated({ seed: 8, systems: 8 }),
  },
];
