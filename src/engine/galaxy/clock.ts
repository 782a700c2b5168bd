import type { ClockReading } from '../definition.js';
import { Refusal } from '../refusal.js';
import { newTimers, type TimeLimits, type TimersState, TurnTimers } from '../turn-timers.js';
import type { FilledClock } from './dto/settings.dto.js';
import { type Faction, FACTIONS, type PerFaction, perFaction } from './faction.js';
import type { GalaxyTypes } from './types.js';

// What each kind of clock stores beside a galaxy's state.

export interface RealtimeState {
  mode: 'realtime';
  secondsPerCycle: number;
  paused: boolean;
  pauseRequestedBy?: Faction;
  speedRequest?: { faction: Faction; secondsPerCycle: number };
}

export interface Readiness {
  untilCycle: number;
  /** A report of one of these types ends the readiness early. */
  stopOnReport: string[];
}

/** How much of the timeout each person has left in one cycle. */
interface Timeouts {
  cycle: number;
  /** Who keeps the other waiting, and forfeits when the galaxy falls due. */
  late?: Faction;
  /** What each person had left when their time last stopped running. */
  msLeft: PerFaction<number>;
}

export interface LockstepState {
  mode: 'lockstep';
  turnTimeoutSeconds?: number;
  ready: PerFaction<Readiness>;
  turn?: Timeouts;
}

interface TurnsState extends TimeLimits {
  mode: 'lockstep';
  cyclesPerTurn: number;
  /** A seat has ended its turn if this cycle is still to come. */
  ready: PerFaction<{ untilCycle: number }>;
  /** It is missing if time is not limited. */
  timers?: TimersState<Faction>;
}

export type ClockState = RealtimeState | LockstepState | TurnsState;

export function newClockState(setting: FilledClock): ClockState {
  if (setting.mode === 'realtime') return { ...setting };
  const { mode, cyclesPerTurn, turnTimeoutSeconds, bankSeconds } = setting;
  if (cyclesPerTurn !== undefined) {
    const ready = perFaction(() => ({ untilCycle: 0 }));
    const timers = newTimers(FACTIONS, setting);
    return { mode, cyclesPerTurn, turnTimeoutSeconds, bankSeconds, ready, timers };
  }
  const ready = perFaction(() => ({ untilCycle: 0, stopOnReport: [] }));
  return { mode, turnTimeoutSeconds, ready };
}

export function checkLockstep(
  clockState: ClockState,
): asserts clockState is LockstepState | TurnsState {
  if (clockState.mode === 'lockstep') return;
  throw new Refusal(
    'wrong-clock',
    'this galaxy runs in real time; only a lock-step one is advanced',
  );
}

/** It is undefined unless the galaxy is played in turns. */
export const cyclesPerTurnOf = ({ clockState }: { clockState: ClockState }): number | undefined =>
  'cyclesPerTurn' in clockState ? clockState.cyclesPerTurn : undefined;

/** The cycle at which the next turn begins. Without turns, that is the next cycle. */
export function nextStop(galaxy: { clockState: ClockState; at: number }): number {
  const length = cyclesPerTurnOf(galaxy) ?? 1;
  return (Math.floor(galaxy.at / length) + 1) * length;
}

export function viewClock({ clockState, dueAt, at }: ClockReading<GalaxyTypes>, downtime: number) {
  const timeOfDay = (time: number) => new Date(time + downtime).toISOString();
  const due = dueAt === null ? undefined : timeOfDay(dueAt);
  if (clockState.mode === 'realtime') return { ...clockState, nextCycleAt: due };

  const { mode, ready, turnTimeoutSeconds } = clockState;
  const readyUntil = perFaction((faction) => Math.max(at, ready[faction].untilCycle));
  const clock = { mode, readyUntil, turnTimeoutSeconds, forfeitAt: due };
  if (!('cyclesPerTurn' in clockState)) return clock;

  const { cyclesPerTurn, bankSeconds } = clockState;
  const timers = clockState.timers && new TurnTimers(clockState.timers);
  const msLeft = timers && perFaction((faction) => timers.msLeft(faction));
  const msLeftAt = due && timers && timeOfDay(timers.changedAt);
  return { ...clock, cyclesPerTurn, bankSeconds, msLeft, msLeftAt };
}
