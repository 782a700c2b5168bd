import type { NewGame } from '../definition.js';
import { TURN_SECONDS } from '../input/common.js';
import { MAX_FAULTS } from '../input/validate.js';
import { type Fault, faultAt, InvalidInput } from '../refusal.js';
import { setupFaults } from '../save/invalid-save.js';
import { newSeed, numberOf } from '../seed.js';
import { type Stage, STAGES } from './campaign.js';
import type { GalaxyMap } from './dto/map.dto.js';
import type { ClockSetting, FilledClock, Opponent } from './dto/settings.dto.js';
import type { GalaxyRequest, GalaxySetup } from './dto/setup.dto.js';
import { generateMap } from './map/generate-map.js';
import { mapProblems } from './map/map-problems.js';
import { DEFAULT_PARAMETERS, type GalaxyParameters } from './map/parameters.js';
import { RULES } from './rules.js';
import type { GalaxyTypes } from './types.js';

export const DEFAULT_LEVEL = 'normal';

/** Fills in a request's defaults, and makes the world that the galaxy begins as. */
export function* newGalaxy(request: GalaxyRequest): NewGame<GalaxyTypes> {
  const stage = STAGES.find(({ id }) => id === request.stage);
  const {
    name,
    opponent,
    clock,
    maxCycles,
    visibility,
    seed = newSeed(),
    seedKey,
    ...source
  } = stage ? asRequest(stage, request) : request;

  if (source.map) refuseOthers(source, 'map', ['stage']);
  const mapSeed = source.mapKey ?? seedKey ?? seed;
  const parameters = { ...DEFAULT_PARAMETERS, ...source, seed };
  const faults = source.map ? mapFaults(source.map, '/map') : rangeFaults(parameters);
  if (faults.length > 0) throw new InvalidInput(...faults);

  yield;
  const map = source.map ?? generateMap(parameters, mapSeed);
  const setup = {
    name: name ?? (source.map ? 'Hand-made galaxy' : `War for ${String(map.systems[0]?.name)}`),
    ...(source.map ? source : parameters),
    seed: seedKey ? numberOf(mapSeed) : seed,
    ...(seedKey && { seedKey }),
    opponent: filledOpponent(opponent),
    clock: filledClock(clock),
    maxCycles: maxCycles ?? RULES.constants.maxCycles,
    ...(visibility && { visibility }),
  };
  return { setup, world: { map, maxCycles: setup.maxCycles, visibility: setup.visibility } };
}

/** A copy may get another opponent or clock. In real time it starts paused. */
export function setupOfCopy(
  setup: GalaxySetup,
  { opponent = setup.opponent, clock = setup.clock }: Partial<GalaxySetup>,
): GalaxySetup {
  const paused = filledClock(clock.mode === 'realtime' ? { ...clock, paused: true } : clock);
  return { ...setup, opponent: filledOpponent(opponent), clock: paused };
}

function filledOpponent(opponent: Opponent = { kind: 'computer' }): Opponent {
  return opponent.kind === 'player'
    ? opponent
    : { kind: 'computer', level: opponent.level ?? DEFAULT_LEVEL };
}

export function filledClock(clock: ClockSetting = { mode: 'realtime' }): FilledClock {
  const faults = clockFaults(clock, '/clock');
  if (faults.length > 0) throw new InvalidInput(...faults);
  if (clock.mode === 'lockstep') return clock;
  const { mode, secondsPerCycle = 1, paused = false } = clock;
  return { mode, secondsPerCycle, paused };
}

export function saveFaults({ world, setup }: Pick<GalaxyTypes, 'setup' | 'world'>): Fault[] {
  return [
    ...mapFaults(world.map, '/world/map'),
    ...clockFaults(setup.clock, '/setup/clock'),
    ...setupFaults(setup, world, [
      'maxCycles',
      ...(setup.map ? ['map' as const] : []),
      'visibility',
    ]),
  ];
}

function clockFaults(clock: ClockSetting, at: string): Fault[] {
  if (clock.mode !== 'lockstep' || clock.bankSeconds === undefined) return [];
  const fault = (detail: string) => locate([{ pointer: '/bankSeconds', detail }], at);
  if (clock.cyclesPerTurn === undefined) {
    return fault('needs cyclesPerTurn, since a bank pays for turns that take too long');
  }
  if (clock.turnTimeoutSeconds === undefined && clock.bankSeconds < TURN_SECONDS.min) {
    return fault(
      `must be at least ${TURN_SECONDS.min} without turnTimeoutSeconds, or nobody has any time`,
    );
  }
  return [];
}

function mapFaults(map: GalaxyMap, at: string): Fault[] {
  return locate(mapProblems(map, RULES), at);
}

/** The engine's findings say what is wrong, and this adds where. */
export function locate(problems: Fault[], at = ''): Fault[] {
  return problems
    .slice(0, MAX_FAULTS)
    .map(({ pointer = '', detail }) => faultAt((at + pointer).slice(0, 200), detail));
}

function asRequest(stage: Stage, request: GalaxyRequest): GalaxyRequest {
  refuseOthers(request, 'stage', ['name', 'clock']);
  return {
    ...(stage.map ? { map: stage.map, seed: 0 } : stage.parameters),
    stage: stage.id,
    name: request.name ?? stage.name,
    clock: request.clock,
    opponent: { kind: 'computer', level: stage.level },
  };
}

function refuseOthers(request: object, field: string, allowed: string[]): void {
  const faults = Object.keys(request)
    .filter((other) => other !== field && !allowed.includes(other))
    .map((other) => ({ pointer: `/${other}`, detail: `${other} cannot be given with ${field}` }));
  if (faults.length > 0) throw new InvalidInput(...faults);
}

export function rangeFaults(parameters: Omit<GalaxyParameters, 'seed'>, at = ''): Fault[] {
  return (['planetsPerSystem', 'planetSizes'] as const)
    .filter((name) => parameters[name].min > parameters[name].max)
    .map((name) => faultAt(`${at}/${name}/min`, 'must not be above its max'));
}
