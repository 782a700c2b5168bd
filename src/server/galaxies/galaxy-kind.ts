import { reportsOf, viewGalaxy, type Faction } from '../../engine/galaxy/index.js';
import type { GameKind } from '../saves/game-kind.js';
import type { Game, Viewer } from '../saves/game.js';
import { gameBase, hideSeed } from '../games/game-view.js';
import { clockOf, viewClock } from './clock/clocks.js';
import { estimateBytes } from '../../engine/galaxy/estimate-bytes.js';
import { galaxyRules } from '../../engine/galaxy/definition.js';
import { galaxyShown } from './galaxy-shown.js';
import type { GalaxyTypes } from '../../engine/galaxy/types.js';
import { concede, endEarly, isWaiting } from '../../engine/galaxy/play.js';
import { hidesChange, whyLocked } from './secrecy.js';

export const GALAXY: GameKind<GalaxyTypes> = {
  ...galaxyRules,
  path: '/v1/galaxies',

  isOver: (galaxy) => galaxy.winner !== null,
  resign: (draft, seat) => concede(draft, seat, 'resigned'),
  end: endEarly,
  hidesChange,
  whyLocked,
  reportsOf,

  updateClock: (draft) => clockOf(draft).update(),

  summarise({ winner, endReason, cycle }, seats, { seed, stage, visibility }) {
    const status = winner ? 'finished' : isWaiting(seats) ? 'waiting' : 'playing';
    return { status, winner, endReason, cycle, seed, stage, visibility };
  },

  view: (game, viewer) => viewOf(game, viewer),

  estimateBytes,
};

export function viewOf(
  game: Game<GalaxyTypes>,
  viewer: Viewer<GalaxyTypes>,
  seenBy?: Faction,
): GalaxyTypes['view'] {
  const { record, head, state } = game;
  const openSeat = head.seats.find(({ kind }) => kind === 'open');
  const view = {
    ...gameBase(game, viewer),
    ...GALAXY.summarise(state, head.seats, record.setup),
    visibility: state.visibility,
    you: viewer.seat.side,
    inviteCode: viewer.isGuest || state.winner ? undefined : openSeat?.inviteCode,
    clock: viewClock(head, viewer.downtime),
    setup: record.setup,
    ...viewGalaxy(galaxyShown(game, viewer, seenBy)),
  };
  return viewer.hidesSeed ? hideSeed(view) : view;
}

export const galaxyRef = (id: string, inviteCode?: string) => ({ kind: GALAXY, id, inviteCode });
