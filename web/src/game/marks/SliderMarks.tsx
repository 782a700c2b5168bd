import { capitalised, figure } from '../../ui/words.js';
import type { Marks } from './useMarks.js';

/** The slider is cut into this many parts, and each shows only its first mark of a kind. */
const PARTS = 120;

interface Props {
  marks: Marks[];
  unit: string;
  now: number;
  onPick: (at: number) => void;
}

/** A row under the slider for each kind of mark. Tab skips them, since keys lead to each. */
export function SliderMarks({ marks, unit, now, onPick }: Props) {
  const shareOf = (at: number) => at / Math.max(1, now);
  const partOf = (at = -Infinity) => Math.floor(shareOf(at) * PARTS);
  return marks.map(({ kind, name, total, moments }) => (
    <div key={kind} className="slider-marks" role="group" aria-label={total}>
      {moments
        .filter((at, index) => at <= now && partOf(at) !== partOf(moments[index - 1]))
        .map((at) => {
          const label = `${capitalised(name)} at ${unit.toLowerCase()} ${figure(at)}`;
          return (
            <button
              key={at}
              type="button"
              className={`mark ${kind}`}
              style={{ left: `${shareOf(at) * 100}%` }}
              tabIndex={-1}
              aria-label={label}
              title={label}
              onClick={() => onPick(at)}
            />
          );
        })}
    </div>
  ));
}

interface LegendProps {
  marks: Marks[];
  hidden: string[];
  onChange: (hidden: string[]) => void;
}

/** Counts each kind of mark, and switches it off, so that many of one need not bury the other. */
export function MarksLegend({ marks, hidden, onChange }: LegendProps) {
  return (
    <div className="marks-legend">
      {marks.map(({ kind, total }) => {
        const isShown = !hidden.includes(kind);
        return (
          <button
            key={kind}
            type="button"
            className={`mark ${kind}`}
            aria-pressed={isShown}
            title={isShown ? 'Hide these marks' : 'Show these marks'}
            onClick={() =>
              onChange(isShown ? [...hidden, kind] : hidden.filter((other) => other !== kind))
            }
          >
            {total}
          </button>
        );
      })}
    </div>
  );
}
