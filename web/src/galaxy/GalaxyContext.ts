import { createContext, use } from 'react';
import type { Drawing, Galaxy } from '../api/types.js';
import type { Focus } from '../app/routes.js';
import type { GalaxySession } from './GalaxySession.js';

/** An order that is being composed in a dialog. */
export type OrderDraft =
  | { type: 'build' | 'demolish'; planetId: string }
  | { type: 'aid'; planetId: string; materials?: number }
  | { type: 'dispatch' | 'conquer'; fleetId: string; planetId: string }
  | { type: 'ships'; fleetId: string };

/** The state and actions that all components of a galaxy's page share. */
export interface GalaxyContextValue {
  session: GalaxySession;
  /** The state to display: the current one, or a past one during a replay. */
  galaxy: Galaxy;
  /** The current state, also during a replay. */
  current: Galaxy;
  /** False during a replay. */
  present: boolean;
  /** What a bot drew in the turn that `galaxy` is in, during a replay. */
  drawing: Drawing | undefined;
  /** What `galaxy` hides. A finished war is `open`, except in its replay under fog. */
  secrecy: Galaxy['visibility'];
  /** True for a player, rather than a spectator, of a war in progress. */
  isPlaying: boolean;
  /** The same, but false in a replay, and from the end of the player's turn until the next. */
  canOrder: boolean;
  focus: Focus;
  hrefTo: (focus: Focus) => string;
  go: (focus: Focus, options?: { replace: boolean }) => void;
  openOrder: (draft: OrderDraft | null) => void;
}

export const GalaxyContext = createContext<GalaxyContextValue | null>(null);

export function useGalaxy(): GalaxyContextValue {
  const context = use(GalaxyContext);
  if (!context) throw new Error('useGalaxy must be called inside a GalaxyPage');
  return context;
}
