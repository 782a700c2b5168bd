import { memo } from 'react';
import type { Faction, Planet } from '../../api/types.js';
import { Glyph, type IconName } from '../../ui/Icon.js';
import { FactionIcon } from '../FactionIcon.js';
import { Globe } from './Globe.js';
import { LoyaltyRing } from './LoyaltyRing.js';
import { Slots } from './Slots.js';

/** Above this radius in pixels, a planet shows each of its buildings and ships. */
export const DETAILED_RADIUS = 52;

const ringOf = (radius: number) => radius * 1.1 + Math.min(4, radius / 4);

/** How far from its centre a planet's mark reaches, so that labels and fleets keep clear. */
export const reachOf = (radius: number): number => ringOf(radius) + Math.min(13, radius * 0.6);

interface Props {
  planet: Planet;
  you: Faction;
  radius: number;
}

/** A planet on the galaxy screen. It shows only its holder, its progress bar and its status. */
export const PlanetDot = memo(function PlanetDot({ planet, radius }: Omit<Props, 'you'>) {
  const size = Math.min(10, Math.max(2.4, radius * 1.15));
  return (
    <>
      {planet.capitalOf && <circle className={`capital-ring ${planet.capitalOf}`} r={size * 1.6} />}
      <FactionIcon side={planet.controller} radius={size} />
      {planet.project && <Progress share={planet.project.progress} y={size + 3} width={size * 3} />}
      <StatusBadge planet={planet} radius={size + 1} size={size * 1.7} />
    </>
  );
});

/** A planet seen from its system or closer. `light` is the direction of its star, in degrees. */
export const PlanetMark = memo(function PlanetMark(props: Props & { light: number }) {
  const { planet, you, radius, light } = props;
  const detailed = radius > DETAILED_RADIUS;
  const ring = ringOf(radius);
  const small = Math.min(15, radius * 1.2);
  const iconRadius = detailed ? radius * 0.2 : radius * 0.46;
  return (
    <>
      <circle className="target" r={ring + 8} />
      <g transform={`scale(${radius})`}>
        <Globe name={planet.name} degrees={light} />
      </g>
      <LoyaltyRing planet={planet} you={you} radius={ring} detailed={detailed} />
      {detailed && <Slots planet={planet} radius={radius} />}
      {planet.controller && <FactionIcon side={planet.controller} radius={iconRadius} />}
      {planet.capitalOf && (
        <g
          className="crown"
          transform={`translate(0 ${detailed ? -radius * 0.42 : -ring - small * 0.6})`}
        >
          <Glyph name="capital" size={detailed ? radius * 0.24 : small} />
        </g>
      )}
      {planet.project && (
        <Progress
          share={planet.project.progress}
          y={reachOf(radius) - 5}
          width={Math.max(18, radius * 1.4)}
        />
      )}
      <StatusBadge planet={planet} radius={ring} size={detailed ? 30 : small} />
    </>
  );
});

function Progress({ share, y, width }: { share: number; y: number; width: number }) {
  const bar = { x: -width / 2, y, height: width > 20 ? 5 : 3, rx: 1.5 };
  return (
    <g className="progress">
      <rect {...bar} width={width} />
      <rect {...bar} width={width * share} className="done" />
    </g>
  );
}

/** An animated badge for a planet that is in battle or in rebellion. */
function StatusBadge({ planet, radius, size }: { planet: Planet; radius: number; size: number }) {
  if (!planet.inBattle && planet.status !== 'rebellion') return null;
  const kind: IconName = planet.inBattle ? 'battle' : 'rebellion';
  const offset = (radius + size / 4) * Math.SQRT1_2;
  return (
    <g className={`status-badge ${kind}`}>
      <circle className="alarm" r={radius + 3} />
      <g transform={`translate(${offset} ${offset})`}>
        <circle className="badge" r={size * 0.68} />
        <Glyph name={kind} size={size} />
      </g>
    </g>
  );
}
