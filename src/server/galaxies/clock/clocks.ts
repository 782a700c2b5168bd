import { FACTIONS } from '../../../engine/galaxy/index.js';
import { Problem } from '../../errors/problem.js';
import { newTimers, TurnTimers } from '../../../engine/turn-timers.js';
import type { Head } from '../../saves/game.js';
import type { Clock } from '../dto/galaxy.dto.js';
import type { FilledClock } from '../../../engine/galaxy/dto/settings.dto.js';
import type { GalaxyTypes } from '../../../engine/galaxy/types.js';
import type { GalaxyDraft } from '../../../engine/galaxy/play.js';
import { LockstepClock } from './lockstep-clock.js';
import { RealtimeClock } from './realtime-clock.js';
import { TurnClock } from '../../saves/store/turn-clock.js';

export function clockOf(draft: GalaxyDraft): RealtimeClock | LockstepClock | TurnClock {
  const { clockState } = draft.head;
  if (clockState.mode === 'realtime') return new RealtimeClock(draft, clockState);
  return 'cyclesPerTurn' in clockState
    ? new TurnClock(draft, clockState)
    : new LockstepClock(draft, clockState);
}

export function realtimeClockOf(draft: GalaxyDraft): RealtimeClock {
  draft.refuseIfOver();
  const clock = clockOf(draft);
  if (clock instanceof RealtimeClock) return clock;
  throw new Problem(
    'wrong-clock',
    'this galaxy runs in lock-step, and stands still until you advance',
  );
}

export function lockstepClockOf(draft: GalaxyDraft): LockstepClock | TurnClock {
  const clock = clockOf(draft);
  if (!(clock instanceof RealtimeClock)) return clock;
  throw new Problem(
    'wrong-clock',
    'this galaxy runs in real time; only a lock-step one is advanced',
  );
}

/** The galaxy's clock, if it is played in turns. */
export function turnClockOf(draft: GalaxyDraft): TurnClock | undefined {
  const clock = clockOf(draft);
  return clock instanceof TurnClock ? clock : undefined;
}

export function initialClockState(setting: FilledClock): GalaxyTypes['clockState'] {
  if (setting.mode === 'realtime') return { ...setting };
  const { mode, cyclesPerTurn, turnTimeoutSeconds, bankSeconds } = setting;
  if (cyclesPerTurn !== undefined) {
    const ready = { red: { untilCycle: 0 }, blue: { untilCycle: 0 } };
    const timers = newTimers(FACTIONS, setting);
    return { mode, cyclesPerTurn, turnTimeoutSeconds, bankSeconds, ready, timers };
  }
  const idle = () => ({ untilCycle: 0, stopOnReport: [] });
  return { mode, turnTimeoutSeconds, ready: { red: idle(), blue: idle() } };
}

export function viewClock(
  { clockState, dueAt, at, seats }: Head<GalaxyTypes>,
  downtime: number,
): Clock {
  const timeOfDay = (time: number) => new Date(time + downtime).toISOString();
  const due = dueAt === null ? undefined : timeOfDay(dueAt);
  if (clockState.mode === 'realtime') return { ...clockState, nextCycleAt: due };

  const readyUntil = { red: at, blue: at };
  for (const { side } of seats) readyUntil[side] = Math.max(at, clockState.ready[side].untilCycle);
  const { mode, turnTimeoutSeconds } = clockState;
  const clock = { mode, readyUntil, turnTimeoutSeconds, forfeitAt: due };
  if (!('cyclesPerTurn' in clockState)) return clock;

  const { cyclesPerTurn, bankSeconds } = clockState;
  const timers = clockState.timers && new TurnTimers(clockState.timers);
  const msLeft = timers && { red: timers.msLeft('red'), blue: timers.msLeft('blue') };
  const msLeftAt = due && timers && timeOfDay(timers.changedAt);
  return { ...clock, cyclesPerTurn, bankSeconds, msLeft, msLeftAt };
}
