import type { Faction } from '../../engine/galaxy/index.js';
import type { Head, Past } from '../saves/game.js';
import { viewClock } from './clock/clocks.js';
import type { GalaxyTypes } from '../../engine/galaxy/types.js';
import type { GalaxyDraft } from '../../engine/galaxy/play.js';

/** A copy of a duel would show one person what is hidden from them, so it must wait for the end. */
export function whyLocked({ record, head }: Past<GalaxyTypes>): string | undefined {
  const { visibility = 'open' } = record.world;
  const isDuel = head.seats.every(({ kind }) => kind !== 'computer');
  if (visibility === 'open' || !isDuel || head.summary.status === 'finished') return undefined;
  return `a ${visibility} galaxy between two people can be exported or forked once the war has ended`;
}

/** Unless a galaxy is open, a seat is not told of a change that leaves all that it sees the same. */
export function hidesChange({ state, base, head }: GalaxyDraft, faction: Faction): boolean {
  if (state.visibility === 'open' || head.at !== base.head.at) return false;
  return headSeenBy(faction, head) === headSeenBy(faction, base.head);
}

/** A faction's own orders show here too, since its seat counts them. */
function headSeenBy(faction: Faction, head: Head<GalaxyTypes>): string {
  const seats = head.seats.map((seat) => (seat.side === faction ? seat : seat.playerName));
  return JSON.stringify([head.summary, viewClock(head, 0), seats]);
}
