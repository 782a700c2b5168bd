import { GAME_NAME, SEED, SeedHidden, SeedKey, ValidateKey } from '../../input/common.js';
import {
  ValidateBoolean,
  ValidateEnum,
  ValidateInteger,
  ValidateObject,
  ValidateString,
  ValidateUnion,
} from '../../input/validators.js';
import { STAGES } from '../campaign.js';
import { DEFAULT_PARAMETERS, PARAMETER_RANGES } from '../map/parameters.js';
import { RULES } from '../rules.js';
import type { Visibility } from '../visibility/visibility.js';
import { VISIBILITY } from './common.js';
import { GalaxyMap } from './map.dto.js';
import { CLOCK_SETTING, type ClockSetting, OPPONENT, type Opponent } from './settings.dto.js';

export const MAX_CYCLES = { min: 1, max: 100_000, example: RULES.constants.maxCycles };
export const STAGE_ID = { values: STAGES.map(({ id }) => id), open: true };

const { planetsPerSystem, planetSizes } = DEFAULT_PARAMETERS;

const Parameter = (name: 'systems' | 'richness' | 'neutralDefences' | 'spread', meaning: string) =>
  ValidateInteger(`${meaning} Default: ${DEFAULT_PARAMETERS[name]}.`, {
    ...PARAMETER_RANGES[name],
    example: DEFAULT_PARAMETERS[name],
    optional: true,
  });

class PlanetCountRange {
  @ValidateInteger('The fewest planets in a system.', {
    ...PARAMETER_RANGES.planetsPerSystem,
    example: 4,
  })
  min!: number;
  @ValidateInteger('The most planets in a system.', {
    ...PARAMETER_RANGES.planetsPerSystem,
    example: 7,
  })
  max!: number;
}

class PlanetSizeRange {
  @ValidateInteger('The smallest size.', { ...PARAMETER_RANGES.planetSizes, example: 4 })
  min!: number;
  @ValidateInteger('The largest size.', { ...PARAMETER_RANGES.planetSizes, example: 16 })
  max!: number;
}

export class GeneratorParameters {
  @Parameter('systems', 'How many systems.')
  systems?: number;

  @ValidateObject(
    `How many planets a system has. Default: ${planetsPerSystem.min} to ${planetsPerSystem.max}.`,
    { type: PlanetCountRange, optional: true },
  )
  planetsPerSystem?: PlanetCountRange;

  @ValidateObject(
    `The sizes of planets other than capitals. Default: ${planetSizes.min} to ${planetSizes.max}.`,
    { type: PlanetSizeRange, optional: true },
  )
  planetSizes?: PlanetSizeRange;

  @Parameter('richness', "A planet's deposits, on average, in percent of its size.")
  richness?: number;

  @Parameter('neutralDefences', 'The chance, in percent, that a large neutral planet is defended.')
  neutralDefences?: number;

  @Parameter('spread', 'How far apart the systems lie, from 0 to 100.')
  spread?: number;

  @ValidateBoolean('Whether both factions have the same planets and distances. Default: true.', {
    optional: true,
  })
  mirrored?: boolean;
}

/** Where a galaxy's map comes from. */
class MapSource extends GeneratorParameters {
  @ValidateObject("A map of your own, in place of the generator's parameters.", {
    type: GalaxyMap,
    optional: true,
  })
  map?: GalaxyMap;

  @ValidateEnum('A stage of the campaign. Only `name` and `clock` may be given with it.', {
    ...STAGE_ID,
    optional: true,
  })
  stage?: string;

  @ValidateKey('A seed of 256 bits for the map alone. It goes before `seedKey` and `seed`.')
  mapKey?: string;
}

export class GalaxyRequest extends MapSource {
  @ValidateString("The galaxy's name. Default: that of the stage, or of the first system.", {
    ...GAME_NAME,
    optional: true,
  })
  name?: string;

  @ValidateInteger("It decides the map and the computer's style. Default: a random one.", {
    ...SEED,
    optional: true,
  })
  seed?: number;

  @SeedKey
  seedKey?: string;

  @ValidateUnion('Who plays against you. Default: the computer, at level `normal`.', {
    ...OPPONENT,
    optional: true,
  })
  opponent?: Opponent;

  @ValidateUnion('How time passes. Default: real time, at one cycle a second.', {
    ...CLOCK_SETTING,
    optional: true,
  })
  clock?: ClockSetting;

  @ValidateInteger(
    `The last cycle. If both capitals still stand, the greater output wins. Default: ${RULES.constants.maxCycles}.`,
    {
      ...MAX_CYCLES,
      optional: true,
    },
  )
  maxCycles?: number;

  @ValidateEnum(
    'What each side sees of the other. `open`, the default: everything, at once. `sealed`: orders show only after the next cycle. `fog`: sealed orders, and forces and industry show only in sight.',
    { ...VISIBILITY, optional: true },
  )
  visibility?: Visibility;
}

export class GalaxySetup extends MapSource {
  @ValidateString('The name that the galaxy began with.', GAME_NAME) name!: string;
  @ValidateInteger("It decides the map and the computer's style.", SEED) seed!: number;
  @SeedKey seedKey?: string;
  @SeedHidden seedHidden?: boolean;
  @ValidateUnion('Who plays against the creator.', OPPONENT) opponent!: Opponent;
  @ValidateUnion('The clock that it began with.', CLOCK_SETTING) clock!: ClockSetting;
  @ValidateInteger('The last cycle.', MAX_CYCLES) maxCycles!: number;
  @ValidateEnum('What each side sees of the other. Without it, `open`.', {
    ...VISIBILITY,
    optional: true,
  })
  visibility?: Visibility;
}
