import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Faction, FACTIONS, type TimelinePoint } from '../../api/types.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { Choice } from '../../ui/fields.js';
import { useSize } from '../../ui/useSize.js';
import { figure } from '../../ui/words.js';
import { InlineFactionIcon } from '../FactionIcon.js';
import { useGalaxy } from '../GalaxyContext.js';
import { playerName, totalsOf } from '../selectors.js';
import { Plot } from './Plot.js';

export type Measure = keyof TimelinePoint['red'];

const MEASURES: { value: Measure; label: string; unit: string }[] = [
  { value: 'output', label: 'Output', unit: 'Materials mined' },
  { value: 'planets', label: 'Planets', unit: 'Planets owned' },
  { value: 'fleetMaterials', label: 'Fleets', unit: 'Materials in ships' },
];
/** While the war goes on, the chart is fetched again this often. */
const REFRESH_MS = 10_000;

interface Props {
  /** The cycle to mark, during a replay. */
  at?: number;
  onPick: (cycle: number) => void;
  /** The side whose knowledge of a finished war is shown. Without it, everything is. */
  seenBy: Faction | undefined;
  measure: Measure;
  onMeasure: (measure: Measure) => void;
  /** More controls, beside the choice of measure. */
  children?: ReactNode;
}

/** Plots one measure of both factions over the whole war. A click picks a cycle. */
export function WarChart({ at, onPick, seenBy, measure, onMeasure, children }: Props) {
  const { session, galaxy, current, secrecy } = useGalaxy();
  const [size, ref] = useSize();
  const { data: points = [], error } = useQuery({
    queryKey: ['timeline', current.id, current.status, seenBy],
    queryFn: () => session.timeline(seenBy),
    refetchInterval: ({ state }) => state.data?.at(-1)?.cycle !== current.cycle && REFRESH_MS,
    placeholderData: keepPreviousData,
  });
  if (error) return <ErrorMessage error={error} />;

  // Between two fetches, the lines are drawn on to the present state.
  const isBehind =
    current.status === 'playing' && (points.at(-1)?.cycle ?? Infinity) < current.cycle;
  const now = {
    cycle: current.cycle,
    red: totalsOf(current, 'red'),
    blue: totalsOf(current, 'blue'),
  };
  const unit = MEASURES.find(({ value }) => value === measure)?.unit ?? '';
  return (
    <div className="war-chart">
      <div className="row">
        <Choice label="Chart" options={MEASURES} value={measure} onChange={onMeasure} />
        {children}
        {/* The timeline skips cycles, so these figures come from the state on display. */}
        <ul className="chart-key" aria-label={`Figures at cycle ${figure(galaxy.cycle)}`}>
          {FACTIONS.map((side) => (
            <li key={side}>
              <InlineFactionIcon side={side} />
              <span className="clipped">{playerName(galaxy.players, side)}</span>{' '}
              <b>{figure(totalsOf(galaxy, side)[measure])}</b>
            </li>
          ))}
        </ul>
      </div>
      <div className="plot" ref={ref}>
        {size && size.height > 0 && (
          <Plot
            size={size}
            title={secrecy === 'fog' ? `${unit}, as far as you knew` : unit}
            samples={(isBehind ? [...points, now] : points).map(({ cycle, red, blue }) => ({
              cycle,
              red: red[measure],
              blue: blue[measure],
            }))}
            lastCycle={current.cycle}
            at={at}
            onPick={onPick}
          />
        )}
      </div>
      {at === undefined && <small>Pick a point to see the war at that cycle.</small>}
    </div>
  );
}
