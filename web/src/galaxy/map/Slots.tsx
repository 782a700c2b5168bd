import { BUILDINGS, type Planet } from '../../api/types.js';
import { Glyph } from '../../ui/Icon.js';

/** Draws a planet's slots in a ring, each with its building, finished or under construction. */
export function Slots({ planet, radius }: { planet: Planet; radius: number }) {
  const standing = BUILDINGS.flatMap((kind) =>
    Array.from({ length: planet.buildings[kind] }, () => kind),
  );
  const unfinished = BUILDINGS.find((kind) => kind === planet.project?.item);
  const size = radius * 0.115;
  return Array.from({ length: planet.size }, (_, slot) => {
    const angle = (2 * Math.PI * slot) / planet.size;
    const kind = standing[slot] ?? (slot === standing.length ? unfinished : undefined);
    const state = slot < standing.length ? 'built' : kind ? 'unfinished' : 'free';
    return (
      <g
        key={slot}
        className={`slot ${state} ${kind ?? ''}`}
        transform={`translate(${Math.sin(angle) * radius * 0.8} ${-Math.cos(angle) * radius * 0.8})`}
      >
        <circle r={size} />
        {kind && <Glyph name={kind} size={size * 1.3} />}
      </g>
    );
  });
}
