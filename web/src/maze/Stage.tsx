import { Board } from './Board.js';
import type { Scene } from './scene.js';
import { Sprite } from './Sprite.js';

/** The board with its characters, and a word over it when a round ends. */
export function Stage({ scene }: { scene: Scene }) {
  const { rows, characters, turn, game } = scene;
  const places = Object.entries(characters).map(
    ([actor, { x, y }]) => `${actor} at column ${x + 1}, row ${y + 1}`,
  );
  const effects = turn?.effects ?? [];
  return (
    <div className="stage">
      <Board rows={rows} label={`The maze: ${places.join('; ')}`}>
        {Object.entries(characters).map(([actor, { x, y, facing, jumps }]) => (
          <g
            key={`${actor} ${jumps}`}
            className="character"
            style={{ transform: `translate(${x}px, ${y}px)` }}
          >
            <circle className="arrival" r={0.5} />
            <Sprite actor={actor} facing={facing} />
          </g>
        ))}
      </Board>
      <div role="status" className="callout">
        {effects.includes('caught') && <b className="bad">Caught!</b>}
        {effects.includes('screen-cleared') && <b>Screen {game.screen} cleared</b>}
      </div>
    </div>
  );
}
