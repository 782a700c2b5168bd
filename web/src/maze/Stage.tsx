import { type Size, useSize } from '../ui/useSize.js';
import { Board, type Crop } from './Board.js';
import type { Scene } from './scene.js';
import { Sprite } from './Sprite.js';

const SMALLEST_CELL = 13;

/** A board too large to read is cropped to the cells around the player. */
function cropOf({ rows, characters: { player } }: Scene, room: Size | null): Crop | undefined {
  if (!room || !player) return undefined;
  const span = (cells: number, pixels: number, at: number) => {
    const length = Math.max(1, Math.min(cells, Math.floor(pixels / SMALLEST_CELL)));
    return [Math.max(0, Math.min(cells - length, at - (length >> 1))), length] as const;
  };
  const [x, width] = span(rows[0]?.length ?? 0, room.width, player.x);
  const [y, height] = span(rows.length, room.height, player.y);
  return { x, y, width, height };
}

/** The board with its characters, and a word over it when a round ends. */
export function Stage({ scene }: { scene: Scene }) {
  const { rows, characters, turn, game } = scene;
  const [room, ref] = useSize();
  const places = Object.entries(characters).map(
    ([actor, { x, y }]) => `${actor} at column ${x + 1}, row ${y + 1}`,
  );
  const effects = turn?.effects ?? [];
  return (
    <div className="stage" ref={ref}>
      <Board rows={rows} crop={cropOf(scene, room)} label={`The maze: ${places.join('; ')}`}>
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
