import { MAX_SEED } from '../../seed.js';
import type { GeneratorParameters } from '../dto/setup.dto.js';
import { MAP_LIMITS } from './galaxy-map.js';

interface Range {
  readonly min: number;
  readonly max: number;
}

/** G4: what a galaxy is generated from. Every number is whole. */
export type GalaxyParameters = Required<GeneratorParameters> & { seed: number };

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
