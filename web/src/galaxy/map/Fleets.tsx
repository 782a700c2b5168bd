import { type Faction, FACTIONS, type Galaxy, type Planet, type Point } from '../../api/types.js';
import { Crest } from '../Crest.js';
import { fleetsAt, planetOf, shipCount } from '../facts.js';
import type { Disc } from './Chart.js';
import { useFlowingCycle } from './useFlowingCycle.js';

/** The factions' ships differ in outline as their crests do. */
const HULLS: Record<Faction, string> = {
  red: 'M9 0-7 6.5-3 0-7-6.5Z',
  blue: 'M10 0-2 5.5-8 0-2-5.5Z',
};

export interface Garrison extends Disc {
  key: string;
  side: Faction;
  ships: number;
  /** The planet or system that the counter stands beside. */
  place: Disc;
}

/** The ships at some planets, as a counter on a disc's rim: red's upper left, blue's upper right. */
export function garrisonsOf(galaxy: Galaxy, planets: Planet[], reach: Disc): Garrison[] {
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

export function GarrisonMark({ garrison: { side, ships, x, y } }: { garrison: Garrison }) {
  const width = 22 + String(ships).length * 7;
  return (
    <g className={`garrison ${side}`} transform={`translate(${x - width / 2} ${y})`}>
      <rect y={-8} width={width} height={16} rx={8} />
      <g transform="translate(10)">
        <Crest side={side} radius={3.6} />
      </g>
      <text x={17} y={4}>
        {ships}
      </text>
    </g>
  );
}

const BERTHS = 8;
const MOST_MOORED = 3 * BERTHS;

/** The same ships one by one, in arcs beyond their counter. */
export function Moorings({ garrison: { side, ships, place } }: { garrison: Garrison }) {
  const [x, y, mirror] = [place.x, place.y, side === 'red' ? -1 : 1];
  const shown = Math.min(ships, MOST_MOORED);
  return (
    <g className={`moorings ${side}`} transform={`translate(${x} ${y}) scale(${mirror} 1)`}>
      {Array.from({ length: shown }, (_, ship) => {
        const row = Math.floor(ship / BERTHS);
        const radius = place.radius + 40 + 20 * row;
        const offset = (ship % BERTHS) - (Math.min(BERTHS, shown - row * BERTHS) - 1) / 2;
        const degrees = -45 + (offset * 1100) / radius;
        return (
          <path key={ship} d={HULLS[side]} transform={`rotate(${degrees}) translate(${radius})`} />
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

/** Fleets on their way, each with the rest of its route (G41). */
export function Journeys({ galaxy, live, project }: Props) {
  const now = useFlowingCycle(galaxy, live);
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
          <path d={HULLS[faction]} transform={`rotate(${degrees})`} />
          <text y={-11}>{ships.length}</text>
        </g>
      </g>
    );
  });
}
