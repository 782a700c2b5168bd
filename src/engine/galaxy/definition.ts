import type { GameDefinition, InitialState } from '../definition.js';
import { validate, withoutUndefined } from '../input/validate.js';
import { newClockState, viewClock } from './clock.js';
import { GALAXY_CONTEST } from './contest.js';
import { GalaxyAction } from './dto/order.dto.js';
import { GALAXY_SAVE } from './dto/save.dto.js';
import { GalaxyRequest } from './dto/setup.dto.js';
import { estimateBytes } from './estimate-bytes.js';
import { FACTIONS } from './faction.js';
import { positionFromView } from './from-view/from-view.js';
import { Galaxy, type GalaxyConfig } from './galaxy.js';
import { takeComputerTurn, takeTurn } from './play.js';
import { reportsOf } from './reports/reports-of.js';
import { RULES_VERSION, rulesOf } from './rules.js';
import { DEFAULT_LEVEL, filledClock, newGalaxy, saveFaults, setupOfCopy } from './setup.js';
import type { GalaxySnapshot } from './snapshots/snapshot.js';
import type { GalaxyTypes } from './types.js';
import { summariseWar, viewWar } from './views/view-war.js';

function configOf({ rulesVersion, world }: InitialState<GalaxyTypes>): GalaxyConfig {
  return { ...world, rules: rulesOf(rulesVersion) };
}

export const GALAXY: GameDefinition<GalaxyTypes> = {
  name: 'galaxy',
  collection: 'galaxies',
  rulesVersion: RULES_VERSION,
  sides: FACTIONS,
  inputs: { action: GalaxyAction, ...GALAXY_SAVE },
  resignation: { type: 'resign', reason: 'resigned' },
  contests: [GALAXY_CONTEST],

  create: (settings) => newGalaxy(validate(GalaxyRequest, withoutUndefined(settings))),
  fromView: positionFromView,
  opponentOf: ({ opponent }) =>
    opponent.kind === 'computer' ? (opponent.level ?? DEFAULT_LEVEL) : undefined,
  setupOfCopy,
  newClock: ({ clock }) => newClockState(filledClock(clock)),
  faultsOf: saveFaults,

  begin: (initial) => ({ state: new Galaxy(configOf(initial)), events: [] }),
  apply(galaxy, side, command) {
    if (command.type === 'resign') return galaxy.concede(side, command.reason);
    if (command.type !== 'end') return galaxy.give(side, command).events;
    return galaxy.end({ winner: command.winner ?? 'draw', reason: command.reason });
  },
  tick: (galaxy) => galaxy.runCycle(),
  momentOf: (galaxy) => galaxy.cycle,
  resultOf: ({ outcome }) =>
    outcome ? { winner: outcome.winner, endReason: outcome.reason } : undefined,
  snapshot: (galaxy) => galaxy.snapshot(),
  restore: (initial, snapshot) => Galaxy.restore(configOf(initial), snapshot as GalaxySnapshot),
  clone: (galaxy) => galaxy.clone(),

  onTurn: ({ clockState, state }) =>
    clockState.mode === 'realtime'
      ? FACTIONS
      : FACTIONS.filter((faction) => clockState.ready[faction].untilCycle <= state.cycle),
  act: takeTurn,
  playBuiltIn: takeComputerTurn,

  view: viewWar,
  viewClock: (reading, downtime) => ({ clock: viewClock(reading, downtime) }),
  summarise: summariseWar,
  reportsOf,
  hasSecrets: ({ visibility = 'open' }) => visibility !== 'open',
  estimateBytes,
};
