import { memo } from 'react';

/** These colours are muted, so that none can be mistaken for a faction's. */
const SURFACE_COLOURS = [
  '#b99b6b',
  '#7f9a78',
  '#8f86b3',
  '#a8a294',
  '#6f9c9a',
  '#b08a7a',
  '#a5a66a',
];

function hashOf(text: string): number {
  return Array.from(text).reduce((hash, c) => (hash * 131 + c.charCodeAt(0)) % 1_000_003, 7);
}

/** Draws a planet's surface with radius 1, lit from the direction `degrees`. */
export const Globe = memo(function Globe({ name, degrees }: { name: string; degrees: number }) {
  const hash = hashOf(name);
  const bands = [0, 1, 2, 3, 4].map((band) => {
    const noise = hashOf(`${band}${hash}${band}`);
    return { y: -0.95 + band * 0.38 + (noise % 17) / 100, width: 0.05 + (noise % 23) / 100 };
  });
  return (
    <>
      <circle r={1} fill={SURFACE_COLOURS[hash % SURFACE_COLOURS.length]} />
      <g clipPath="url(#globe)" transform={`rotate(${(hash % 70) - 35})`} fill="none">
        {bands.map(({ y, width }, band) => (
          <path
            key={band}
            d={`M-1.1 ${y}q1.1 .36 2.2 0`}
            stroke={band % 2 ? '#fff2' : '#0002'}
            strokeWidth={width}
          />
        ))}
      </g>
      <circle r={1.004} fill="url(#shade)" transform={`rotate(${degrees})`} />
    </>
  );
});

/** The SVG gradients, pattern and clip path that all planets and stars share. */
export function MapDefs() {
  return (
    <defs>
      <clipPath id="globe">
        <circle r={1} />
      </clipPath>
      <pattern
        id="fog"
        width={7}
        height={7}
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect width={2} height={7} fill="#8492d030" />
      </pattern>
      <radialGradient id="shade" cx={0.8} r={0.85}>
        <stop stopColor="#fff6dd" stopOpacity={0.3} />
        <stop offset={0.45} stopColor="#0a0d20" stopOpacity={0.1} />
        <stop offset={0.95} stopColor="#0a0d20" stopOpacity={0.88} />
      </radialGradient>
      <radialGradient id="starlight">
        <stop offset={0.2} stopColor="#fffaf0" />
        <stop offset={0.27} stopColor="#ffd977" />
        <stop offset={0.34} stopColor="#f2c14e" stopOpacity={0.3} />
        <stop offset={1} stopColor="#f2c14e" stopOpacity={0} />
      </radialGradient>
    </defs>
  );
}
