import type { Drawing, DrawingPlace, Point } from '../../api/types.js';
import { visibleText } from './visibleText.js';

/** Where a place is drawn, and how far a mark on it reaches, in pixels. */
type Spot = Point & { radius: number };

const MAX_LABEL_LENGTH = 40;
const LABEL_HEIGHT = 14;
const LETTER_WIDTH = 7;

interface Props {
  drawing: Drawing;
  /** A place that it does not know is skipped. */
  locate: (place: DrawingPlace) => Spot | undefined;
  /** A square fills its place, and holds a label that fits. A ring goes round its place. */
  shape: 'square' | 'ring';
}

/** A bot's lines and marks, as part of an SVG picture whose unit is a pixel. */
export function DrawingLayer({ drawing: { lines = [], marks = [] }, locate, shape }: Props) {
  const located = marks.flatMap((mark) => {
    const spot = locate(mark);
    return spot ? [{ ...mark, ...spot }] : [];
  });
  return (
    <g className={`drawing ${shape}s`}>
      {located.map(({ x, y, radius, color }, key) => (
        <rect
          key={key}
          style={{ color }}
          x={x - radius}
          y={y - radius}
          width={2 * radius}
          height={2 * radius}
          rx={shape === 'ring' ? radius : radius / 3}
        />
      ))}
      {lines.map((line, key) => {
        const [from, to] = [locate(line.from), locate(line.to)];
        if (!from || !to) return null;
        return (
          <g key={key} style={{ color: line.color }}>
            <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
            <circle cx={to.x} cy={to.y} r={3} />
          </g>
        );
      })}
      {located.map(({ text, ...spot }, key) => {
        if (!text) return null;
        const label = labelOf(text);
        const isInside = shape === 'square' && label.length * LETTER_WIDTH <= 2 * spot.radius + 2;
        return (
          <text
            key={key}
            style={{ color: spot.color }}
            x={spot.x}
            y={isInside ? spot.y : yBeside(spot)}
          >
            {label}
          </text>
        );
      })}
    </g>
  );
}

function labelOf(text: string): string {
  const letters = Array.from(visibleText(text));
  return (
    letters.slice(0, MAX_LABEL_LENGTH).join('') + (letters.length > MAX_LABEL_LENGTH ? '…' : '')
  );
}

/** A label goes above its mark, unless the picture's top edge would cut it off. */
function yBeside({ y, radius }: Spot): number {
  const offset = radius + LABEL_HEIGHT / 2 + 1;
  return y - radius >= LABEL_HEIGHT ? y - offset : y + offset;
}
