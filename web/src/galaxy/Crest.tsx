import type { Faction } from '../api/types.js';

const SHAPES = {
  red: 'M0-1.15 1.15.85H-1.15Z',
  blue: 'M0-1.2 1.1 0 0 1.2-1.1 0Z',
  neutral: 'M-.8 0a.8.8 0 1 0 1.6 0 .8.8 0 1 0-1.6 0',
};

/** Who holds something, by shape as well as colour: a triangle, a diamond or a ring. */
export function Crest({ side, radius }: { side: Faction | null; radius: number }) {
  const holder = side ?? 'neutral';
  return <path className={`crest ${holder}`} d={SHAPES[holder]} transform={`scale(${radius})`} />;
}

/** A crest in a line of text. */
export function InlineCrest({ side }: { side: Faction | null }) {
  return (
    <svg className="inline-crest" viewBox="-1.3 -1.3 2.6 2.6" aria-hidden>
      <Crest side={side} radius={1} />
    </svg>
  );
}
