import { createContext, use } from 'react';
import type { Galaxy } from '../api/types.js';
import type { Focus } from '../app/routes.js';
import type { GalaxyTable } from './GalaxyTable.js';

/** An order that is being composed in a dialog. */
export type Draft =
  | { type: 'build' | 'aid' | 'demolish'; planetId: string }
  | { type: 'dispatch'; fleetId: string; planetId?: string }
  | { type: 'ships'; fleetId: string };

/** What every part of a galaxy's page sees and can do. */
export interface Bridge {
  table: GalaxyTable;
  /** The galaxy on show: as it is, or as it was during a replay. */
  galaxy: Galaxy;
  present: boolean;
  /** Whether orders can be given now. */
  commanding: boolean;
  focus: Focus;
  hrefTo: (focus: Focus) => string;
  go: (focus: Focus, options?: { replace: boolean }) => void;
  compose: (draft: Draft | null) => void;
}

export const BridgeContext = createContext<Bridge | null>(null);

export function useBridge(): Bridge {
  const bridge = use(BridgeContext);
  if (!bridge) throw new Error('useBridge is for the parts of a GalaxyPage');
  return bridge;
}
