import { GAMES } from '../app/games.js';
import type { HomeRoute } from '../app/routes.js';
import { SavedGames } from './SavedGames.js';
import { Layout } from './Layout.js';

export function Home({ route: { q = '', sort = 'updatedAt' } }: { route: HomeRoute }) {
  return (
    <Layout title="Choose a game" lead="Every move is saved, so you can always carry on later.">
      <div className="posters">
        {GAMES.map(({ name, Poster }) => (
          <Poster key={name} />
        ))}
      </div>
      <SavedGames search={{ q, sort }} />
    </Layout>
  );
}
