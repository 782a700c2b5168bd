import { useEffect } from 'react';
import { TournamentResult } from '../game/GameFrame.js';
import { Home } from '../launcher/Home.js';
import { GameLinks } from '../launcher/Layout.js';
import { NewTournament } from '../tournaments/create/NewTournament.js';
import { TournamentInvitation } from '../tournaments/entries/TournamentInvitation.js';
import { CountedResult } from '../tournaments/games/CountedResult.js';
import { AssistantInvitation } from '../tournaments/settings/AssistantInvitation.js';
import { TournamentList } from '../tournaments/TournamentList.js';
import { TournamentPage } from '../tournaments/TournamentPage.js';
import { NoticeBoard } from '../ui/NoticeBoard.js';
import { dismissAll } from '../ui/notices.js';
import { GAMES } from './games.js';
import { pageKeyOf, type Route, useRoute } from './routes.js';
import { SignedIn } from './SignedIn.js';

const GAME_PAGES = GAMES.flatMap((game) => game.launcherPages);

export function App() {
  const route = useRoute();
  const watching = 'watchKey' in route && route.watchKey !== undefined;
  // The key makes React discard a page's state when another page is opened.
  const key = pageKeyOf(route);
  const page = <Page key={key} route={route} />;
  useEffect(dismissAll, [key]);
  return (
    <GameLinks value={GAME_PAGES}>
      <NoticeBoard />
      <TournamentResult value={(to, gameId) => <CountedResult route={to} gameId={gameId} />}>
        {watching ? page : <SignedIn>{page}</SignedIn>}
      </TournamentResult>
    </GameLinks>
  );
}

function Page({ route }: { route: Route }) {
  const game = GAMES.find(({ kind }) => 'kind' in route && kind === route.kind);
  switch (route.page) {
    case 'home':
      return <Home route={route} />;
    case 'tournaments':
      return <TournamentList />;
    case 'new-tournament':
      return <NewTournament />;
    case 'tournament':
      return <TournamentPage route={route} />;
    case 'tournament-invite':
      return <TournamentInvitation id={route.id} inviteCode={route.inviteCode} />;
    case 'assistant-invite':
      return <AssistantInvitation id={route.id} code={route.organiserCode} />;
    case 'game-launcher': {
      const found = GAME_PAGES.find(({ name }) => name === route.name);
      return found && <found.Page />;
    }
    case 'game':
      return game && <game.Page {...route} />;
    case 'invite':
      return game?.Invitation && <game.Invitation id={route.id} inviteCode={route.inviteCode} />;
  }
}
