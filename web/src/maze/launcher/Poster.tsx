import { api, bodyOf } from '../../api/client.js';
import { hrefOf } from '../../app/routes.js';
import { useOpenResult } from '../../app/useOpenResult.js';
import { Form } from '../../ui/Form.js';
import { dateOf } from '../../ui/words.js';
import { Board } from '../Board.js';
import { Sprite } from '../Sprite.js';

const POSTER = [
  '####### #######',
  '#***#*   *#**&#',
  '#*#*#*###*#*#*#',
  '     *****     ',
  '#*###*###*###*#',
  '#&****#*#*****#',
  '####### #######',
];

export function Poster() {
  const openResult = useOpenResult();

  async function playClassic() {
    const body = { name: `Classic, ${dateOf(Date.now())}` };
    const { id } = await bodyOf(api.POST('/v1/maze-games', { body }));
    openResult({ page: 'game', kind: 'maze-games', id });
  }

  return (
    <section className="card poster">
      <div className="poster-art">
        <Board rows={POSTER} label="Two ghosts close in on the player">
          <g transform="translate(4 3)">
            <Sprite actor="player" />
          </g>
          <g transform="translate(1 3)">
            <Sprite actor="ghost1" />
          </g>
          <g transform="translate(12 3)">
            <Sprite actor="ghost2" facing="left" />
          </g>
        </Board>
      </div>
      <h2>Maze chase</h2>
      <p className="dim">
        Eat every cookie while the ghosts hunt as a pack. They move only when you do, so it is won
        by thinking.
      </p>
      <Form
        submit="Play the classic maze"
        action={playClassic}
        extra={
          <a className="button" href={hrefOf({ page: 'game-launcher', name: 'new-maze' })}>
            Pick a board
          </a>
        }
      />
    </section>
  );
}
