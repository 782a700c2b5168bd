import type { Report } from '../api/types.js';
import type { Losses } from '../game/marks/useMarks.js';
import { type Notice, notify } from '../ui/notices.js';

export const TOPICS: Record<string, string[]> = {
  Battles: ['battle.started', 'battle.ended', 'fleet.approaching', 'fleet.destroyed'],
  Planets: [
    'planet.conquered',
    'planet.gained',
    'planet.lost',
    'planet.changed',
    'planet.courted',
    'enemy-aid.raised',
    'capital.loyalty-fell',
    'occupation.ended',
  ],
  Fleets: ['fleet.arrived', 'fleet.repaired', 'fleet.destroyed'],
  Economy: [
    'build.started',
    'build.completed',
    'queue.blocked',
    'aid.cut',
    'aid.ended',
    'shortage.began',
    'shortage.ended',
  ],
};

export const LOSSES: Losses = { types: ['planet.lost'], one: 'lost planet', many: 'lost planets' };

/** `capital.loyalty-fell` is left out, because a threat to the capital has a pinned notice. */
const URGENT: Partial<Record<string, Notice['tone']>> = {
  'battle.started': 'bad',
  'enemy-aid.raised': 'bad',
  'fleet.approaching': 'bad',
  'fleet.destroyed': 'bad',
  'occupation.ended': 'bad',
  'planet.courted': 'bad',
  'planet.lost': 'bad',
  'queue.blocked': 'bad',
  'shortage.began': 'bad',
  'planet.conquered': 'good',
  'planet.gained': 'good',
};

/** The types of report that "Next event" stops on, because each may call for a new order. */
export const STOP_REPORTS: string[] = [
  'aid.ended',
  'battle.ended',
  'battle.started',
  'build.completed',
  'capital.loyalty-fell',
  'enemy-aid.raised',
  'fleet.approaching',
  'fleet.arrived',
  'occupation.ended',
  'planet.courted',
  'planet.gained',
  'planet.lost',
  'queue.blocked',
  'shortage.began',
];

export const planetIdOf = ({ data }: Report): string | undefined =>
  'planetId' in data && typeof data.planetId === 'string' ? data.planetId : undefined;

/** Shows an urgent report as a notice. Other reports appear only in the list (G38). */
export function announce({ type, text, data }: Report, href: string | undefined): void {
  // An attack of the player's own is no cause for alarm.
  const tone = 'role' in data && data.role === 'attacker' ? 'good' : URGENT[type];
  if (URGENT[type]) notify({ text, tone, href });
}
