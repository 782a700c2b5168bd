import type { Level } from './computer/index.js';
import { computerBot, enemyOf, playCycle } from './index.js';
import type { Bot, Executor, Faction, Order, OrderResult } from './index.js';
import { Problem } from '../../server/errors/problem.js';
import { runSteps } from '../../server/runtime/scheduler.js';
import type { Draft } from '../../server/saves/store/draft.js';
import type { Ending, Seat } from '../../server/saves/game.js';
import type { GalaxyTypes } from './types.js';

// An order, an ending and a cycle are the only changes to a galaxy. Each is journalled here.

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

/** The journal's entry names the loser as its side, or red in a draw. */
export function endEarly(draft: GalaxyDraft, { reason, winner }: Ending<Faction>): void {
  const events = draft.state.end({ winner: winner ?? 'draw', reason });
  draft.played(draft.seat(enemyOf(winner ?? 'blue')), { type: 'end', reason, winner }, events);
}

/** Lets the computer give its orders, which are journalled like a person's, and runs one cycle. */
export async function runCycle(draft: GalaxyDraft): Promise<void> {
  const journalling: Executor = {
    give(faction, order) {
      const seat = draft.seat(faction);
      draft.refuseIfFull(seat);
      return { result: giveOrder(draft, seat, order) };
    },
    runCycle: () => draft.tick(),
  };
  await runSteps(playCycle(draft.state, computersOf(draft), journalling), draft.caller);
}

function computersOf({ record, head }: GalaxyDraft): Bot[] {
  const { opponent, clock } = record.setup;
  const cyclesPerTurn = clock.mode === 'lockstep' ? clock.cyclesPerTurn : undefined;
  const levelInSetup = (opponent.kind === 'computer' && opponent.level) || 'normal';
  return head.seats
    .filter(({ kind }) => kind === 'computer')
    .map(({ side, level = levelInSetup, seed = record.setup.seed }) =>
      computerBot({ faction: side, level: level as Level, seed, cyclesPerTurn }),
    );
}
