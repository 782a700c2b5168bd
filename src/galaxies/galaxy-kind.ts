import { reportsOf, viewGalaxy } from '../engine/galaxy/index.js';
import type { GameKind } from '../saves/game-kind.js';
import { gameBase } from '../saves/api/game.dto.js';
import { recordStageWin } from './campaign/campaign.service.js';
import { clockOf, viewClock } from './clock/clocks.js';
import { galaxyRules } from './galaxy-rules.js';
import type { GalaxyTypes } from './galaxy-types.js';
import { concede, isWaiting } from './play.js';

export const GALAXY: GameKind<GalaxyTypes> = {
  ...galaxyRules,
  path: '/v1/galaxies',

  isOver: (galaxy) => galaxy.winner !== null,
  resign: (draft, seat) => concede(draft, seat, 'resigned'),
  reportsOf,

  settle(draft) {
    clockOf(draft).settle();
    recordStageWin(draft);
  },

  summarise({ winner, cycle }, seats, { stage }) {
    const status = winner ? 'finished' : isWaiting(seats) ? 'waiting' : 'playing';
    return { status, winner, cycle, stage };
  },

  view(game, viewer) {
    const { record, head, state } = game;
    const openSeat = head.seats.find(({ kind }) => kind === 'open');
    return {
      ...gameBase(game, viewer),
      ...GALAXY.summarise(state, head.seats, record.setup),
      endReason: state.endReason,
      you: viewer.seat.side,
      inviteCode: viewer.isGuest || state.winner ? undefined : openSeat?.inviteCode,
      clock: viewClock(head, viewer.downtime),
      seed: record.setup.seed,
      setup: record.setup,
      ...viewGalaxy(state),
    };
  },

  weigh({ state }) {
    let bytes = 8000;
    for (const planet of state.planets) bytes += 1500 + 100 * planet.yard.queue.length;
    for (const fleet of state.fleets) bytes += 500 + 100 * fleet.ships.length;
    return bytes;
  },
};

export const galaxyRef = (id: string, inviteCode?: string) => ({ kind: GALAXY, id, inviteCode });
