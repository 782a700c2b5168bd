import { Problem } from '../../http/problems/problem.js';
import type { Head } from '../../saves/game.js';
import type { Clock } from '../dto/galaxy.dto.js';
import type { FilledClock } from '../dto/settings.dto.js';
import type { GalaxyTypes } from '../galaxy-types.js';
import type { GalaxyDraft } from '../play.js';
import { LockstepClock } from './lockstep-clock.js';
import { RealtimeClock } from './realtime-clock.js';

export function clockOf(draft: GalaxyDraft): RealtimeClock | LockstepClock {
  const { terms } = draft.head;
  return terms.mode === 'realtime'
    ? new RealtimeClock(draft, terms)
    : new LockstepClock(draft, terms);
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

export function lockstepClockOf(draft: GalaxyDraft): LockstepClock {
  const clock = clockOf(draft);
  if (clock instanceof LockstepClock) return clock;
  throw new Problem(
    'wrong-clock',
    'this galaxy runs in real time; only a lock-step one is advanced',
  );
}

export function openingTerms(setting: FilledClock): GalaxyTypes['terms'] {
  if (setting.mode === 'realtime') return { ...setting };
  const idle = () => ({ untilCycle: 0, stopOnReport: [] });
  const { mode, turnTimeoutSeconds } = setting;
  return { mode, turnTimeoutSeconds, ready: { red: idle(), blue: idle() } };
}

export function viewClock({ terms, dueAt, at, seats }: Head<GalaxyTypes>, downtime: number): Clock {
  const due = dueAt === null ? undefined : new Date(dueAt + downtime).toISOString();
  if (terms.mode === 'realtime') return { ...terms, nextCycleAt: due };

  const readyUntil = { red: at, blue: at };
  for (const { side } of seats) readyUntil[side] = Math.max(at, terms.ready[side].untilCycle);
  const { mode, turnTimeoutSeconds } = terms;
  return { mode, readyUntil, turnTimeoutSeconds, forfeitAt: due };
}
