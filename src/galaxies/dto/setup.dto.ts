import { STAGES } from '../../engine/galaxy/campaign.js';
import { DEFAULT_PARAMETERS, PARAMETER_RANGES, RULES } from '../../engine/galaxy/index.js';
import { Field, Optional } from '../../http/schema/fields.js';
import { flag, integer, object, openChoice, text } from '../../http/schema/shapes.js';
import { ForkRequest, GAME_NAME, GameChanges, SEED } from '../../saves/api/game.dto.js';
import { GalaxyMap } from './map.dto.js';
import { CLOCK_SETTING, OPPONENT, SECONDS_PER_CYCLE } from './settings.dto.js';
import type { ClockSetting, Opponent } from './settings.dto.js';

export const MAX_CYCLES = integer(RULES.constants.maxCycles, { min: 1, max: 100_000 });
export const STAGE_ID = openChoice(STAGES.map(({ id }) => id));

const { planetsPerSystem, planetSizes } = DEFAULT_PARAMETERS;

const Parameter = (name: 'systems' | 'richness' | 'neutralDefences' | 'spread', meaning: string) =>
  Optional(
    `${meaning} Default: ${DEFAULT_PARAMETERS[name]}.`,
    integer(DEFAULT_PARAMETERS[name], PARAMETER_RANGES[name]),
  );

class PlanetCountRange {
  @Field('The fewest.', integer(4, PARAMETER_RANGES.planetsPerSystem)) min!: number;
  @Field('The most.', integer(7, PARAMETER_RANGES.planetsPerSystem)) max!: number;
}

class PlanetSizeRange {
  @Field('The smallest.', integer(4, PARAMETER_RANGES.planetSizes)) min!: number;
  @Field('The largest.', integer(16, PARAMETER_RANGES.planetSizes)) max!: number;
}

/** Where a galaxy's map comes from. */
class MapSource {
  @Parameter('systems', 'How many systems.')
  systems?: number;

  @Optional(
    `Default: ${planetsPerSystem.min} to ${planetsPerSystem.max}.`,
    object(PlanetCountRange),
  )
  planetsPerSystem?: PlanetCountRange;

  @Optional(
    `Capitals apart. Default: ${planetSizes.min} to ${planetSizes.max}.`,
    object(PlanetSizeRange),
  )
  planetSizes?: PlanetSizeRange;

  @Parameter('richness', "A planet's deposits, on average, in percent of its size.")
  richness?: number;

  @Parameter('neutralDefences', 'The chance, in percent, that a large neutral planet is defended.')
  neutralDefences?: number;

  @Parameter('spread', 'How far apart the systems lie, from 0 to 100.')
  spread?: number;

  @Optional('Whether both factions have the same planets and distances. Default: true.', flag(true))
  mirrored?: boolean;

  @Optional("A hand-made galaxy, in place of the generator's parameters.", object(GalaxyMap))
  map?: GalaxyMap;

  @Optional('A stage of the campaign. It excludes all else but `name` and `clock`.', STAGE_ID)
  stage?: string;
}

export class GalaxyRequest extends MapSource {
  @Optional('Default: after the stage, or the first system.', GAME_NAME)
  name?: string;

  @Optional("It decides the map and the computer's style. Default: a random one.", SEED)
  seed?: number;

  @Optional('Default: the computer, at `normal`.', OPPONENT)
  opponent?: Opponent;

  @Optional('Default: real time, a cycle a second.', CLOCK_SETTING)
  clock?: ClockSetting;

  @Optional(`The war is a draw at this cycle. Default: ${RULES.constants.maxCycles}.`, MAX_CYCLES)
  maxCycles?: number;
}

export class GalaxySetup extends MapSource {
  @Field('The name that the galaxy began with.', GAME_NAME) name!: string;
  @Field("It decides the map and the computer's style.", SEED) seed!: number;
  @Field('Who plays against the creator.', OPPONENT) opponent!: Opponent;
  @Field('The clock that it began with.', CLOCK_SETTING) clock!: ClockSetting;
  @Field('The war is a draw at this cycle.', MAX_CYCLES) maxCycles!: number;
}

export class GalaxyForkRequest extends ForkRequest {
  @Optional('Default: as the source was set up.', OPPONENT)
  opponent?: Opponent;

  @Optional('Default: as the source was set up. In real time a fork starts paused.', CLOCK_SETTING)
  clock?: ClockSetting;
}

export class GalaxyChanges extends GameChanges {
  @Optional('Real time only. Between two people, both must ask for it.', SECONDS_PER_CYCLE)
  secondsPerCycle?: number;
}

export class JoinRequest {
  @Field("The galaxy's `inviteCode`, which its creator sees.", text('smi_EXAMPLE', 100))
  inviteCode!: string;
}
