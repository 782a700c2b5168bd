import { type Contest, type Pairing, withDefaults } from '../contest.js';
import { ValidateEnum, ValidateInteger } from '../input/validators.js';
import { InvalidInput } from '../refusal.js';
import { seedFields } from '../seed.js';
import { cyclesPerTurnOf } from './clock.js';
import { type Level, LEVELS } from './computer/index.js';
import { VISIBILITY } from './dto/common.js';
import { GalaxyAction } from './dto/order.dto.js';
import { CYCLES_PER_TURN } from './dto/settings.dto.js';
import { GeneratorParameters, MAX_CYCLES } from './dto/setup.dto.js';
import { FACTIONS } from './faction.js';
import { DEFAULT_PARAMETERS } from './map/parameters.js';
import { playedOutput } from './output-share.js';
import { rulesOf } from './rules.js';
import { newGalaxy, rangeFaults } from './setup.js';
import type { GalaxyTypes } from './types.js';
import type { Visibility } from './visibility/visibility.js';

const DEFAULTS = { maxCycles: 3000, cyclesPerTurn: 10, visibility: 'sealed' } as const;

class Settings extends GeneratorParameters {
  @ValidateInteger(
    `Galaxy: at this cycle, the greater output wins. Default: ${DEFAULTS.maxCycles}.`,
    {
      ...MAX_CYCLES,
      optional: true,
    },
  )
  maxCycles?: number;

  @ValidateEnum(`Galaxy: what each side sees of the other. Default: \`${DEFAULTS.visibility}\`.`, {
    ...VISIBILITY,
    optional: true,
  })
  visibility?: Visibility;
}

class Limits {
  @ValidateInteger(`Galaxy: the cycles in a turn. Default: ${DEFAULTS.cyclesPerTurn}.`, {
    ...CYCLES_PER_TURN,
    optional: true,
  })
  cyclesPerTurn?: number;
}

export const GALAXY_CONTEST: Contest<GalaxyTypes, Settings, Limits> = {
  sides: FACTIONS,
  isSymmetric: true,
  rankedBy: 'wins',
  opponents: LEVELS,
  turns: {
    answer: GalaxyAction,
    unit: 'cycle',
    gradualEndings: ['capital-conquered', 'capital-defected', 'max-cycles'],
    measure: 'output',
    progressOf: ({ factions, you }) => factions[you].materials.output,
    lengthOf: (position) => cyclesPerTurnOf(position) ?? 1,
    actionOf: (orders) => ({ orders }),
  },
  inputs: { settings: Settings, limits: Limits },
  firstKeyedVersion: 2,
  outputShare: { isCounted: (version) => rulesOf(version).outputDecides, of: playedOutput },

  rules: (rulesVersion) => ({ rulesVersion, ...rulesOf(rulesVersion) }),

  resolve({ settings: given = {}, cyclesPerTurn = DEFAULTS.cyclesPerTurn }) {
    const { maxCycles, visibility } = DEFAULTS;
    const { seed, ...parameters } = DEFAULT_PARAMETERS;
    const settings = withDefaults(given, { ...parameters, maxCycles, visibility }, 'a galaxy');
    const [fault] = rangeFaults(settings, '/settings');
    if (fault) throw new InvalidInput(fault);
    return { settings, cyclesPerTurn };
  },

  plan: ({ name, settings, cyclesPerTurn, turnTimeoutSeconds, bankSeconds }, pairing) =>
    newGalaxy({
      ...settings,
      name,
      ...requestSeeds(pairing),
      clock: { mode: 'lockstep', cyclesPerTurn, turnTimeoutSeconds, bankSeconds },
      opponent: pairing.opponent
        ? { kind: 'computer', level: pairing.opponent as Level }
        : { kind: 'player' },
    }),
};

/** A pairing's seeds as fields of a request. In version 1, only the computer's seat holds `playSeed`. */
function requestSeeds({ mapSeed, playSeed }: Pairing) {
  if (typeof mapSeed === 'number') return { seed: mapSeed };
  return { ...seedFields(playSeed), mapKey: mapSeed };
}
