import { type Faction, FACTIONS, type Galaxy, type Planet, type Point } from '../../api/types.js';
import { FactionIcon } from '../FactionIcon.js';
import { fleetsAt, planetOf, shipCount } from '../selectors.js';
import type { Disc } from './MapLayout.js';
import { useInterpolatedCycle } from './useInterpolatedCycle.js';

/** Each faction's ships have their own outline, so that colour is not the only cue. */
const SHIP_SHAPES: Record<Faction, string> = {
  red: 'M9 0-7 6.5-3 0-7-6.5Z',
  blue: 'M10 0-2 5.5-8 0-2-5.5Z',
};

interface ShipCounter extends Disc {
  key: string;
  side: Faction;
  ships: number;
  /** The planet or system that the counter stands beside. */
  place: Disc;
}

/** Counts the ships at some planets. Red's counter goes on the disc's upper left, blue's upper right. */
export function shipCountersOf(galaxy: Galaxy, planets: Planet[], reach: Disc): ShipCounter[] {
  return FACTIONS.flatMap((side) => {
    const ships = shipCount(planets.flatMap((planet) => fleetsAt(galaxy, planet, side)));
    const offset = reach.radius * Math.SQRT1_2;
    const x = reach.x + (offset + 7) * (side === 'red' ? -1 : 1);
    const key = `${planets[0]?.id ?? ''} ${side}`;
    return ships > 0
      ? [{ key, side, ships, place: reach, x, y: reach.y - offset, radius: 12 }]
      : [];
  });
}

export function ShipCounterMark({ counter: { side, ships, x, y } }: { counter: ShipCounter }) {
  const width = 22 + String(ships).length * 7;
  return (
    <g className={`ship-counter ${side}`} transform={`translate(${x - width / 2} ${y})`}>
      <rect y={-8} width={width} height={16} rx={8} />
      <g transform="translate(10)">
        <FactionIcon side={side} radius={3.6} />
      </g>
      <text x={17} y={4}>
        {ships}
      </text>
    </g>
  );
}

const SHIPS_PER_ARC = 8;
const MAX_SHIPS_DRAWN = 3 * SHIPS_PER_ARC;

/** Draws a counter's ships individually, in arcs outside the counter. */
export function StationedShips({ counter: { side, ships, place } }: { counter: ShipCounter }) {
  const [x, y, mirror] = [place.x, place.y, side === 'red' ? -1 : 1];
  const shown = Math.min(ships, MAX_SHIPS_DRAWN);
  return (
    <g className={`stationed-ships ${side}`} transform={`translate(${x} ${y}) scale(${mirror} 1)`}>
      {Array.from({ length: shown }, (_, ship) => {
        const row = Math.floor(ship / SHIPS_PER_ARC);
        const radius = place.radius + 40 + 20 * row;
        const offset =
          (ship % SHIPS_PER_ARC) - (Math.min(SHIPS_PER_ARC, shown - row * SHIPS_PER_ARC) - 1) / 2;
        const degrees = -45 + (offset * 1100) / radius;
        return (
          <path
            key={ship}
            d={SHIP_SHAPES[side]}
            transform={`rotate(${degrees}) translate(${radius})`}
          />
        );
      })}
    </g>
  );
}

interface Props {
  galaxy: Galaxy;
  live: boolean;
  project: (point: Point) => Point;
}

/** Draws each moving fleet, with a line to its destination (G41). */
export function Journeys({ galaxy, live, project }: Props) {
  const now = useInterpolatedCycle(galaxy, live);
  return galaxy.fleets.map(({ id, faction, journey, ships }) => {
    const goal = planetOf(galaxy, journey?.toPlanetId);
    if (!journey || !goal) return null;
    const [from, to] = [project(journey.from), project(goal)];
    const elapsed = (now - journey.departedAt) / (journey.arrivesAt - journey.departedAt);
    const share = Math.min(1, Math.max(0, elapsed));
    const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
    const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    return (
      <g key={id} className={`journey ${faction}`}>
        <line x1={to.x} y1={to.y} x2={x} y2={y} />
        <g className="hull" transform={`translate(${x} ${y})`}>
          <path d={SHIP_SHAPES[faction]} transform={`rotate(${degrees})`} />
          <text y={-11}>{ships.length}</text>
        </g>
      </g>
    );
  });
}
