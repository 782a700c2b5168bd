import type { Move } from '../api/types.js';

const DEGREES: Record<Move, number> = { right: 0, down: 90, left: 180, up: 270, pass: 0 };

/** A character, one cell wide and centred on the origin. A ghost shows its number. */
export function Sprite({ actor, facing = 'right' }: { actor: string; facing?: Move }) {
  if (actor === 'player') {
    return (
      <g className="sprite player" transform={`rotate(${DEGREES[facing]})`}>
        <path d="M-.08 0 .38-.26A.46.46 0 1 0 .38.26Z" />
      </g>
    );
  }
  const gaze = (DEGREES[facing] * Math.PI) / 180;
  return (
    <g className={`sprite ${actor}`}>
      <path d="M-.43.46V-.05a.43.43 0 0 1 .86 0V.46L.29.34.14.46 0 .36-.14.46-.29.34Z" />
      {[-0.17, 0.17].map((x) => (
        <g key={x} transform={`translate(${x} -.16)`}>
          <circle r={0.125} fill="white" />
          <circle r={0.065} cx={Math.cos(gaze) * 0.05} cy={Math.sin(gaze) * 0.05} fill="#080b17" />
        </g>
      ))}
      <text transform="translate(0 .3) scale(.025)">{actor.slice(-1)}</text>
    </g>
  );
}

export function Portrait({ actor }: { actor: string }) {
  return (
    <svg className="portrait" viewBox="-.5 -.5 1 1" aria-hidden>
      <Sprite actor={actor} />
    </svg>
  );
}
