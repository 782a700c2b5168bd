import { api, bodyOf } from '../api/client.js';
import { hrefOf, navigate } from '../app/routes.js';
import { Board } from '../maze/Board.js';
import { Sprite } from '../maze/Sprite.js';
import { Form } from '../ui/Form.js';
import { dateOf } from '../ui/words.js';
import { SystemPicture } from '../galaxy/launcher/SystemPicture.js';
import { SavedGames } from './SavedGames.js';
import { Layout } from './Layout.js';

const POSTER = [
  '####### #######',
  '#***#*   *#**&#',
  '#*#*#*###*#*#*#',
  '     *****     ',
  '#*###*###*###*#',
  '#&****#*#*****#',
  '####### #######',
];

async function playClassic() {
  const body = { name: `Classic, ${dateOf(Date.now())}` };
  const { id } = await bodyOf(api.POST('/v1/maze-games', { body }));
  navigate({ page: 'maze', id });
}

export function Home() {
  return (
    <Layout title="Choose a game" lead="Every move is saved, so you can always carry on later.">
      <div className="posters">
        <section className="card poster">
          <div className="poster-art">
            <SystemPicture />
          </div>
          <h2>Galactic war</h2>
          <p className="dim">
            Build fleets, win planets by aid or by force, and take the enemy capital. The campaign
            teaches you as you go.
          </p>
          <div className="row">
            <a className="button primary" href={hrefOf({ page: 'campaign' })}>
              Play the campaign
            </a>
            <a className="button" href={hrefOf({ page: 'new-galaxy' })}>
              Set up a galaxy
            </a>
          </div>
        </section>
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
            Eat every cookie while the ghosts hunt as a pack. They move only when you do, so it is
            won by thinking.
          </p>
          <Form
            submit="Play the classic maze"
            action={playClassic}
            extra={
              <a className="button" href={hrefOf({ page: 'new-maze' })}>
                Pick a board
              </a>
            }
          />
        </section>
      </div>
      <SavedGames />
    </Layout>
  );
}
