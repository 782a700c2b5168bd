import { type MouseEvent, useState } from 'react';
import { type Faction, FACTIONS } from '../../api/types.js';
import type { Size } from '../../ui/useSize.js';
import { figure } from '../../ui/words.js';
import { FactionIcon } from '../FactionIcon.js';

/** The room for the axes' labels, in pixels. */
const MARGIN = { top: 22, right: 16, bottom: 18, left: 46 };
/** The least distance between two ticks, in pixels. */
const TICK_GAP = { x: 56, y: 20 };

interface Props {
  size: Size;
  /** The name of the vertical axis. */
  title: string;
  samples: ({ cycle: number } & Record<Faction, number>)[];
  lastCycle: number;
  /** The cycle to mark. */
  at: number | undefined;
  onPick: (cycle: number) => void;
}

/** The smallest of 1, 2, 5, 10, 20 and so on that divides `range` into at most `parts`. */
function roundStep(range: number, parts: number): number {
  const least = Math.max(1, range / Math.max(1, Math.floor(parts)));
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}

const multiplesOf = (step: number, upTo: number): number[] =>
  Array.from({ length: Math.floor(upTo / step) + 1 }, (_, index) => index * step);

/** Draws a line for each faction, with axes. The pointer reads off the nearest sample. */
export function Plot({ size, title, samples, lastCycle, at, onPick }: Props) {
  const [pointedAt, point] = useState<number>();
  const width = size.width - MARGIN.left - MARGIN.right;
  const height = size.height - MARGIN.top - MARGIN.bottom;

  const end = Math.max(1, lastCycle);
  const highest = Math.max(1, ...samples.flatMap(({ red, blue }) => [red, blue]));
  const valueStep = roundStep(highest, height / TICK_GAP.y);
  const top = Math.ceil(highest / valueStep) * valueStep;
  const x = (cycle: number) => MARGIN.left + (cycle / end) * width;
  const y = (value: number) => MARGIN.top + (1 - value / top) * height;

  function cycleAt({ clientX, currentTarget }: MouseEvent): number {
    const share = (clientX - currentTarget.getBoundingClientRect().left - MARGIN.left) / width;
    return Math.max(0, Math.min(lastCycle, Math.round(share * end)));
  }
  const pointed = samples.find(({ cycle }) => pointedAt !== undefined && cycle >= pointedAt);
  const baseline = size.height - 3;

  return (
    <svg
      role="img"
      aria-label={`Chart of the war: ${title}. A click shows that cycle, as the replay’s slider does.`}
      onClick={(event) => onPick(cycleAt(event))}
      onPointerMove={(event) => point(cycleAt(event))}
      onPointerLeave={() => point(undefined)}
    >
      <text y={11}>
        {pointed
          ? `Cycle ${figure(pointed.cycle)}: red ${figure(pointed.red)}, blue ${figure(pointed.blue)}`
          : title}
      </text>
      <text y={baseline}>Cycle</text>
      {multiplesOf(valueStep, top).map((value) => (
        <g key={value} className="value-tick" transform={`translate(${x(0)} ${y(value)})`}>
          <line x2={width} />
          <text x={-7}>{figure(value)}</text>
        </g>
      ))}
      {multiplesOf(roundStep(end, width / TICK_GAP.x), end).map((cycle) => (
        <g key={cycle} className="cycle-tick" transform={`translate(${x(cycle)})`}>
          <line y1={y(0)} y2={y(0) + 4} />
          <text y={baseline}>{figure(cycle)}</text>
        </g>
      ))}
      {at !== undefined && <line className="marker" x1={x(at)} x2={x(at)} y1={y(top)} y2={y(0)} />}
      {FACTIONS.map((side) => (
        <g key={side} className={side}>
          <polyline points={samples.map((each) => `${x(each.cycle)},${y(each[side])}`).join(' ')} />
          {pointed && (
            <g transform={`translate(${x(pointed.cycle)} ${y(pointed[side])})`}>
              <FactionIcon side={side} radius={5} />
            </g>
          )}
        </g>
      ))}
    </svg>
  );
}
