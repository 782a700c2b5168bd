import type { Position } from '../../definition.js';
import { hasOpenSeat } from '../../seats.js';
import type { Bookkeeping } from '../dto/bookkeeping.dto.js';
import type { GalaxySetup } from '../dto/setup.dto.js';
import type { Faction } from '../faction.js';
import type { EndReason } from '../outcome.js';
import type { GalaxyTypes } from '../types.js';
import { observe } from '../visibility/observe.js';
import type { Visibility } from '../visibility/visibility.js';
import { viewBookkeeping } from './view-bookkeeping.js';
import { type GalaxyView, viewGalaxy } from './view-galaxy.js';

export interface WarSummary {
  status: 'waiting' | 'playing' | 'finished';
  winner: Faction | 'draw' | null;
  endReason: EndReason | null;
  cycle: number;
  seed: number;
  stage?: string;
  /** It is missing if the galaxy's setup does not name one. */
  visibility?: Visibility;
}

export interface WarView extends WarSummary, GalaxyView {
  visibility: Visibility;
  you: Faction;
  setup: GalaxySetup;
  bookkeeping: Bookkeeping;
}

export function summariseWar({ start, state, seats }: Position<GalaxyTypes>): WarSummary {
  const { winner, endReason, cycle } = state;
  const { seed, stage, visibility } = start.setup;
  const status = winner ? 'finished' : hasOpenSeat(seats) ? 'waiting' : 'playing';
  return { status, winner, endReason, cycle, seed, stage, visibility };
}

/** @param shown by default, what `you` knows of the galaxy */
export function viewWar(
  position: Position<GalaxyTypes>,
  you: Faction,
  shown = observe(position.state, you),
): WarView {
  const { visibility } = position.state;
  const { setup } = position.start;
  const bookkeeping = viewBookkeeping(shown);
  return { ...summariseWar(position), visibility, you, setup, ...viewGalaxy(shown), bookkeeping };
}
