import type { Level } from './computer/index.js';
import { FACTIONS, type Faction, type Order } from './index.js';
import { Problem } from '../../server/errors/problem.js';
import { initialClockState } from '../../server/galaxies/clock/clocks.js';
import { ORDER } from './dto/order.dto.js';
import { GALAXY } from '../../server/galaxies/galaxy-kind.js';
import type { GalaxyTypes } from './types.js';
import { takeTurn } from '../../server/galaxies/orders/take-turn.js';
import { resolveSetup } from './setup.js';
import { TurnTimers } from '../turn-timers.js';
import { giveWay } from '../../server/runtime/scheduler.js';
import type { Game, Seat } from '../../server/saves/game.js';
import { newSeat } from '../../server/saves/seats.js';
import { validate } from '../input/validate.js';
import type { AnswerRefusal } from '../../server/tournaments/dto/turns.dto.js';
import type { GameDriver } from '../../server/tournaments/play/game-driver.js';

const sidesOf = (round: number): [Faction, Faction] =>
  round % 2 === 0 ? ['red', 'blue'] : ['blue', 'red'];

const timersOf = ({ head: { clockState } }: Game<GalaxyTypes>) =>
  'cyclesPerTurn' in clockState ? clockState.timers : undefined;

export const GALAXY_DRIVER: GameDriver<GalaxyTypes> = {
  kind: GALAXY,
  answerFields: ['orders'],
  sidesOf,

  plan({ setup: tournament, seeds, round, entry, opponent }) {
    const { name, settings, cyclesPerTurn, turnTimeoutSeconds, bankSeconds } = tournament;
    const clock = { mode: 'lockstep', cyclesPerTurn, turnTimeoutSeconds, bankSeconds } as const;
    const isBuiltIn = typeof opponent === 'string';
    const { setup, world } = resolveSetup({
      ...settings,
      name,
      clock,
      seed: seeds.map,
      opponent: isBuiltIn ? { kind: 'computer', level: opponent as Level } : { kind: 'player' },
    });
    const seatOf = (side: Faction): Seat<Faction> => {
      if (side === sidesOf(round)[0]) return newSeat(side, name, entry);
      if (!isBuiltIn) return newSeat(side, name, opponent);
      return { ...newSeat(side, name, { level: opponent }), seed: seeds.play };
    };
    return {
      setup,
      seats: FACTIONS.map(seatOf),
      clockState: initialClockState(clock),
      rulesVersion: GALAXY.rulesVersion,
      world,
      origin: { kind: 'new' },
    };
  },

  deadlineOf(game, side) {
    const state = timersOf(game);
    const timers = state && new TurnTimers(state);
    return timers?.running.includes(side) ? timers.deadlineOf(side) : undefined;
  },

  async play(draft, seat, { orders: sent = [] }) {
    const refusals: AnswerRefusal[] = [];
    const wellFormed: { order: Order; index: number }[] = [];
    for (const [index, order] of sent.entries()) {
      await giveWay(draft.caller);
      try {
        wellFormed.push({ order: validate<Order>(ORDER, order), index });
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        refusals.push({ code: error.code, detail: error.message, index });
      }
    }
    const orders = wellFormed.map(({ order }) => order);
    const { results } = await takeTurn(draft, seat, { orders, advance: 1, skipRefused: true });
    for (const [place, { refusal }] of results.entries()) {
      if (refusal) refusals.push({ ...refusal, index: wellFormed[place]?.index });
    }
    return refusals.sort((a, b) => Number(a.index) - Number(b.index));
  },

  resultOf: ({ state: { winner, endReason } }) => ({ winner, endReason }),
  timeTaken: (game, side) => timersOf(game)?.seats[side].total,
};
