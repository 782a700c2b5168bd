import { MAX_SEED } from '../../random.js';
import type { Range } from '../problem.js';
import { MAP_LIMITS } from './galaxy-map.js';

/** G4: what a galaxy is generated from. Every number is whole. */
export interface GalaxyParameters {
  seed: number;
  systems: number;
  planetsPerSystem: Range;
  /** Of all planets but the capitals. */
  planetSizes: Range;
  /** A planet's deposits, on average, in percent of its size. */
  richness: number;
  /** The chance, in percent, that a large neutral planet has defences. */
  neutralDefences: number;
  /** How far apart the systems lie: 0 is as close as they may be, and 100 as far. */
  spread: number;
  /** Whether blue's half of the galaxy is the mirror image of red's. */
  mirrored: boolean;
}

export const DEFAULT_PARAMETERS: Readonly<GalaxyParameters> = {
  seed: 0,
  systems: 4,
  planetsPerSystem: { min: 4, max: 7 },
  planetSizes: { min: 4, max: 16 },
  richness: 60,
  neutralDefences: 40,
  spread: 50,
  mirrored: true,
};

const PERCENT = { min: 0, max: 100 };

/** For a parameter that is itself a range, the bounds of both of its ends. */
export const PARAMETER_RANGES: Record<Exclude<keyof GalaxyParameters, 'mirrored'>, Range> = {
  seed: { min: 0, max: MAX_SEED },
  systems: MAP_LIMITS.systems,
  planetsPerSystem: MAP_LIMITS.planetsPerSystem,
  planetSizes: MAP_LIMITS.planetSize,
  richness: PERCENT,
  neutralDefences: PERCENT,
  spread: PERCENT,
};
