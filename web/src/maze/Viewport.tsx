import type { Ref } from 'react';
import type { Drawing } from '../api/types.js';
import type { Size } from '../ui/useSize.js';
import { Board } from './Board.js';
import { BoardDrawing } from './BoardDrawing.js';
import { type Crop, sizeOf } from './crop.js';
import type { Scene } from './scene.js';
import { Sprite } from './Sprite.js';

interface Props {
  scene: Scene;
  crop: Crop | undefined;
  room: Size | null;
  drawing: Drawing | undefined;
  ref: Ref<HTMLDivElement>;
}

/** The board with its characters, and a banner over it for what the board alone cannot tell. */
export function Viewport({ scene, crop, room, drawing, ref }: Props) {
  const { rows, characters, turn, game } = scene;
  const cells = crop ?? sizeOf(rows);
  const cell = room ? Math.min(room.width / cells.width, room.height / cells.height) : 0;
  const places = Object.entries(characters).map(
    ([actor, { x, y }]) => `${actor} at column ${x + 1}, row ${y + 1}`,
  );
  const effects = turn?.effects ?? [];
  const { player } = characters;
  return (
    <div className="viewport" ref={ref}>
      <Board rows={rows} crop={crop} label={`The maze: ${places.join('; ')}`}>
        {drawing && cell > 0 && <BoardDrawing drawing={drawing} cell={cell} />}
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
      <div role="status" className={`callout ${player && player.y < rows.length / 3 ? 'low' : ''}`}>
        {effects.includes('caught') && <b className="bad">Caught!</b>}
        {effects.includes('screen-cleared') && <b>Screen {game.screen} cleared</b>}
        {player && rows[player.y]?.[player.x] === '#' && (
          <p>The last portal has turned into a wall. You can step off it, but not back on.</p>
        )}
      </div>
    </div>
  );
}
