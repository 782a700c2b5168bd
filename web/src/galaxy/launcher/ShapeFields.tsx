import { binderOf, Checkbox, Slider } from '../../ui/fields.js';

interface Range {
  min: number;
  max: number;
}

/** The generator's parameters (G4), at the server's defaults. */
export const DEFAULT_SHAPE = {
  systems: 4,
  planetsPerSystem: { min: 4, max: 7 },
  planetSizes: { min: 4, max: 16 },
  richness: 60,
  neutralDefences: 40,
  spread: 50,
  mirrored: true,
};

type Shape = typeof DEFAULT_SHAPE;

const SHARES = [
  ['richness', 'Richness in deposits'],
  ['neutralDefences', 'Large neutrals with defences'],
  ['spread', 'Distance between systems'],
] as const;

export function ShapeFields({ shape, onChange }: { shape: Shape; onChange: (to: Shape) => void }) {
  const bind = binderOf(shape, onChange);
  return (
    <>
      <Slider label="Systems" min={2} max={8} {...bind('systems')} />
      <RangeFields
        labels={['Fewest planets', 'Most planets']}
        limits={{ min: 3, max: 10 }}
        {...bind('planetsPerSystem')}
      />
      <RangeFields
        labels={['Smallest planet', 'Largest planet']}
        limits={{ min: 3, max: 20 }}
        {...bind('planetSizes')}
      />
      {SHARES.map(([key, label]) => (
        <Slider key={key} label={label} step={5} shown={`${shape[key]}%`} {...bind(key)} />
      ))}
      <Checkbox label="Mirrored, so that both sides start alike" {...bind('mirrored')} />
    </>
  );
}

interface RangeProps {
  labels: [string, string];
  limits: Range;
  value: Range;
  onChange: (range: Range) => void;
}

/** Sliders for a minimum and a maximum. Moving one past the other moves both. */
function RangeFields({ labels, limits, value, onChange }: RangeProps) {
  return (
    <div className="columns">
      <Slider
        label={labels[0]}
        {...limits}
        value={value.min}
        onChange={(min) => onChange({ min, max: Math.max(min, value.max) })}
      />
      <Slider
        label={labels[1]}
        {...limits}
        value={value.max}
        onChange={(max) => onChange({ min: Math.min(max, value.min), max })}
      />
    </div>
  );
}
