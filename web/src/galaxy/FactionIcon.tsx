import type { Faction } from '../api/types.js';

const SHAPES = {
  red: 'M0-1.15 1.15.85H-1.15Z',
  blue: 'M0-1.2 1.1 0 0 1.2-1.1 0Z',
  neutral: 'M-.8 0a.8.8 0 1 0 1.6 0 .8.8 0 1 0-1.6 0',
};

/** Shows a faction by shape as well as colour: red is a triangle, blue a diamond, neutral a ring. */
export function FactionIcon({ side, radius }: { side: Faction | null; radius: number }) {
  const holder = side ?? 'neutral';
  return (
    <path className={`faction-icon ${holder}`} d={SHAPES[holder]} transform={`scale(${radius})`} />
  );
}

/** The same icon, sized for a line of text. */
export function InlineFactionIcon({ side }: { side: Faction | null }) {
  return (
    <svg className="inline-faction-icon" viewBox="-1.3 -1.3 2.6 2.6" aria-hidden>
      <FactionIcon side={side} radius={1} />
    </svg>
  );
}
