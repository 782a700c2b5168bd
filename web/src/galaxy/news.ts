import type { Report } from '../api/types.js';
import { type Notice, notify } from '../ui/notices.js';

export const TOPICS: Record<string, string[]> = {
  Battles: ['battle.started', 'battle.ended', 'fleet.approaching', 'fleet.destroyed'],
  Planets: [
    'planet.conquered',
    'planet.gained',
    'planet.lost',
    'planet.changed',
    'planet.courted',
    'occupation.ended',
  ],
  Fleets: ['fleet.arrived', 'fleet.repaired', 'fleet.destroyed'],
  Economy: [
    'build.started',
    'build.completed',
    'aid.cut',
    'aid.ended',
    'shortage.began',
    'shortage.ended',
  ],
};

const URGENT: Partial<Record<string, Notice['tone']>> = {
  'battle.started': 'bad',
  'fleet.approaching': 'bad',
  'fleet.destroyed': 'bad',
  'occupation.ended': 'bad',
  'planet.courted': 'bad',
  'planet.lost': 'bad',
  'shortage.began': 'bad',
  'planet.conquered': 'good',
  'planet.gained': 'good',
};

/** What "next event" stops for: all that may call for a new order. */
export const EVENTS: string[] = [
  'aid.ended',
  'battle.ended',
  'battle.started',
  'build.completed',
  'fleet.approaching',
  'fleet.arrived',
  'planet.courted',
  'planet.gained',
  'planet.lost',
  'shortage.began',
];

export const planetIdOf = ({ data }: Report): string | undefined =>
  'planetId' in data && typeof data.planetId === 'string' ? data.planetId : undefined;

/** Urgent reports are told at once, and the rest wait in the list (G38). */
export function announce({ type, text }: Report, href: string | undefined): void {
  const tone = URGENT[type];
  if (tone) notify({ text, tone, href });
}
