import { BUILDINGS, type Planet } from '../../api/types.js';
import { Glyph } from '../../ui/Icon.js';

/** A planet's building slots in a ring on its face, with what stands or rises in each. */
export function Slots({ planet, radius }: { planet: Planet; radius: number }) {
  const standing = BUILDINGS.flatMap((kind) =>
    Array.from({ length: planet.buildings[kind] }, () => kind),
  );
  const rising = BUILDINGS.find((kind) => kind === planet.project?.item);
  const size = radius * 0.115;
  return Array.from({ length: planet.size }, (_, slot) => {
    const angle = (2 * Math.PI * slot) / planet.size;
    const kind = standing[slot] ?? (slot === standing.length ? rising : undefined);
    const state = slot < standing.length ? 'built' : kind ? 'rising' : 'free';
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
