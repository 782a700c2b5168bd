import type { GameFlags } from '../connect/game-flags.js';

/** The flags of `starmaze replay`, as commander parses them. */
export interface ReplayOptions extends GameFlags {
  open: boolean;
}
