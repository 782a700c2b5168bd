import { playComputer } from '../engine/galaxy/computer/index.js';
import type { Faction, Order, OrderResult } from '../engine/galaxy/index.js';
import { Problem } from '../http/problems/problem.js';
import type { Draft } from '../saves/store/draft.js';
import type { Seat } from '../saves/game.js';
import type { GalaxyTypes } from './galaxy-types.js';

// The three things that change a galaxy, each played and journalled in one step.

export type GalaxyDraft = Draft<GalaxyTypes>;

export const isWaiting = (seats: Seat[]): boolean => seats.some((seat) => seat.kind === 'open');

export function refuseUnlessPlaying(draft: GalaxyDraft): void {
  draft.refuseIfOver();
  if (!isWaiting(draft.head.seats)) return;
  throw new Problem(
    'game-not-started',
    'the galaxy waits for its second player; pass on its inviteCode',
  );
}

export function giveOrder(draft: GalaxyDraft, seat: Seat<Faction>, order: Order): OrderResult {
  const { result, events } = draft.state.give(seat.side, order);
  draft.played(seat, order, events);
  return result;
}

export function concede(
  draft: GalaxyDraft,
  seat: Seat<Faction>,
  reason: 'resigned' | 'timeout',
): void {
  draft.played(seat, { type: 'resign', reason }, draft.state.concede(seat.side, reason));
}

/** The computer gives its orders just before the cycle, and they are journalled like a person's. */
export function runCycle(draft: GalaxyDraft): void {
  const { opponent, seed } = draft.record.setup;
  const seat = draft.head.seats.find(({ kind }) => kind === 'computer');
  if (seat && opponent.kind === 'computer') {
    const player = { faction: seat.side, level: opponent.level ?? 'normal', seed };
    try {
      playComputer(draft.state, player, (order) => {
        draft.refuseIfFull(seat);
        return giveOrder(draft, seat, order);
      });
    } catch (error) {
      // A computer that has filled its share of a save file stands by.
      if (!(error instanceof Problem && error.code === 'limit-reached')) throw error;
    }
  }
  draft.tick();
}
