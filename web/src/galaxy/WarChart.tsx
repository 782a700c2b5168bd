import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { FACTIONS, type TimelinePoint } from '../api/types.js';
import { ErrorMessage } from '../ui/ErrorMessage.js';
import { Choice } from '../ui/fields.js';
import { figure } from '../ui/words.js';
import { InlineFactionIcon } from './FactionIcon.js';
import { useGalaxy } from './GalaxyContext.js';
import { playerName } from './selectors.js';

type Measure = keyof TimelinePoint['red'];

const MEASURES: { value: Measure; label: string }[] = [
  { value: 'output', label: 'Output' },
  { value: 'planets', label: 'Planets' },
  { value: 'fleetMaterials', label: 'Fleets' },
];
/** While the war goes on, the chart is fetched again this often. */
const REFRESH_MS = 10_000;

interface Props {
  /** The cycle to mark, during a replay. */
  at?: number;
  onPick: (cycle: number) => void;
  /** More controls, beside the choice of measure. */
  children?: ReactNode;
}

/** Plots one measure of both factions over the whole war. A click picks a cycle. */
export function WarChart({ at, onPick, children }: Props) {
  const { session, galaxy } = useGalaxy();
  const [measure, setMeasure] = useState<Measure>('output');
  const [hovered, setHovered] = useState<number>();
  const { status, cycle: now } = session.live.game.get();
  const { data: points = [], error } = useQuery({
    queryKey: ['timeline', galaxy.id, status],
    queryFn: () => session.timeline(),
    refetchInterval: ({ state }) => state.data?.at(-1)?.cycle !== now && REFRESH_MS,
    placeholderData: keepPreviousData,
  });
  if (error) return <ErrorMessage error={error} />;

  const end = Math.max(1, points.at(-1)?.cycle ?? now);
  const top = Math.max(1, ...points.flatMap(({ red, blue }) => [red[measure], blue[measure]]));
  const marked = hovered ?? at;
  const shown = points.findLast(({ cycle }) => cycle <= (marked ?? end));
  const cycleAt = ({ clientX, currentTarget }: MouseEvent) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    return Math.max(0, Math.min(now, Math.round(((clientX - left) / width) * end)));
  };

  return (
    <div className="war-chart">
      <div className="row spread">
        <Choice label="Chart" options={MEASURES} value={measure} onChange={setMeasure} />
        {children}
        {!shown && <small>Loading…</small>}
        {shown && (
          <small className="row">
            {FACTIONS.map((side) => (
              <span key={side} title={playerName(galaxy.players, side)}>
                <InlineFactionIcon side={side} /> <b>{figure(shown[side][measure])}</b>
              </span>
            ))}
            at cycle {figure(shown.cycle)}
          </small>
        )}
      </div>
      <svg
        viewBox={`0 ${-top * 1.08} ${end} ${top * 1.12}`}
        preserveAspectRatio="none"
        role="img"
        aria-label="Chart of the war. A click shows that cycle, as the replay’s slider does."
        onClick={(event) => onPick(cycleAt(event))}
        onPointerMove={(event) => setHovered(cycleAt(event))}
        onPointerLeave={() => setHovered(undefined)}
      >
        {FACTIONS.map((side) => (
          <polyline
            key={side}
            className={side}
            points={points.map((point) => `${point.cycle},${-point[side][measure]}`).join(' ')}
          />
        ))}
        {marked !== undefined && <line x1={marked} x2={marked} y1={top} y2={-2 * top} />}
      </svg>
      {at === undefined && <small>Pick a point to see the war at that cycle.</small>}
    </div>
  );
}
