import { GalaxyPage } from '../galaxy/GalaxyPage.js';
import { Campaign } from '../galaxy/launcher/Campaign.js';
import { Home } from '../launcher/Home.js';
import { Invitation } from '../galaxy/launcher/Invitation.js';
import { NewGalaxy } from '../galaxy/launcher/NewGalaxy.js';
import { NewMaze } from '../maze/launcher/NewMaze.js';
import { MazePage } from '../maze/MazePage.js';
import { NewTournament } from '../tournaments/create/NewTournament.js';
import { TournamentInvitation } from '../tournaments/entries/TournamentInvitation.js';
import { TournamentList } from '../tournaments/TournamentList.js';
import { TournamentPage } from '../tournaments/TournamentPage.js';
import { NoticeBoard } from '../ui/NoticeBoard.js';
import { hrefOf, type Route, useRoute } from './routes.js';
import { SignedIn } from './SignedIn.js';

export function App() {
  const route = useRoute();
  const watching = 'watchKey' in route && route.watchKey !== undefined;
  const page = <Page key={keyOf(route)} route={route} />;
  return (
    <>
      {watching ? page : <SignedIn>{page}</SignedIn>}
      <NoticeBoard />
    </>
  );
}

/** Makes React discard a page's state when another page is opened, but not for a move within it. */
function keyOf(route: Route): string {
  if (route.page === 'galaxy') return hrefOf({ ...route, focus: undefined });
  return hrefOf(route.page === 'tournament' ? { ...route, tab: undefined } : route);
}

function Page({ route }: { route: Route }) {
  switch (route.page) {
    case 'home':
      return <Home />;
    case 'new-galaxy':
      return <NewGalaxy />;
    case 'new-maze':
      return <NewMaze />;
    case 'campaign':
      return <Campaign />;
    case 'invite':
      return <Invitation id={route.id} inviteCode={route.inviteCode} />;
    case 'tournaments':
      return <TournamentList />;
    case 'new-tournament':
      return <NewTournament />;
    case 'tournament':
      return <TournamentPage route={route} />;
    case 'tournament-invite':
      return <TournamentInvitation id={route.id} inviteCode={route.inviteCode} />;
    case 'maze':
      return <MazePage id={route.id} watchKey={route.watchKey} />;
    case 'galaxy':
      return <GalaxyPage id={route.id} watchKey={route.watchKey} focus={route.focus} />;
  }
}
