import type { GalaxyTypes } from '../../../engine/galaxy/types.js';
import type { Draft } from '../../saves/store/draft.js';
import { TurnClock } from '../../saves/store/turn-clock.js';
import { LockstepClock } from './lockstep-clock.js';
import { RealtimeClock } from './realtime-clock.js';

export function clockOf(
  draft: Draft<GalaxyTypes>,
): RealtimeClock | LockstepClock | TurnClock<GalaxyTypes> {
  const { clockState } = draft.head;
  if (clockState.mode === 'realtime') return new RealtimeClock(draft, clockState);
  return 'cyclesPerTurn' in clockState
    ? new TurnClock(draft)
    : new LockstepClock(draft, clockState);
}
