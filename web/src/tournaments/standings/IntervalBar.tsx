export interface Estimate {
  value: number;
  low?: number | null;
  high?: number | null;
}

export interface Scale {
  min: number;
  max: number;
}

/** The narrowest scale that holds all the estimates, and the values in `including`. */
export function scaleOf(estimates: Estimate[], including: number[]): Scale {
  const ends = estimates.flatMap(({ value, low, high }) => [low ?? value, high ?? value]);
  return { min: Math.min(...including, ...ends), max: Math.max(...including, ...ends) };
}

/** Draws an estimate as a dot on its interval. The same figures are beside it as text. */
export function IntervalBar({ estimate, scale }: { estimate: Estimate; scale: Scale }) {
  const { value, low, high } = estimate;
  const x = (at: number) => `${(100 * (at - scale.min)) / (scale.max - scale.min || 1)}%`;
  return (
    <svg className="interval-bar" aria-hidden>
      <line className="axis" x1="0%" x2="100%" y1="50%" y2="50%" />
      <line className="interval" x1={x(low ?? value)} x2={x(high ?? value)} y1="50%" y2="50%" />
      <circle cx={x(value)} cy="50%" r={4} />
    </svg>
  );
}
