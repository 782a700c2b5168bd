import { GalaxyPage } from '../galaxy/GalaxyPage.js';
import { Campaign } from '../launcher/Campaign.js';
import { Home } from '../launcher/Home.js';
import { Invitation } from '../launcher/Invitation.js';
import { NewGalaxy } from '../launcher/NewGalaxy.js';
import { NewMaze } from '../launcher/NewMaze.js';
import { MazePage } from '../maze/MazePage.js';
import { NoticeBoard } from '../ui/NoticeBoard.js';
import { hrefOf, type Route, useRoute } from './routes.js';
import { SignedIn } from './SignedIn.js';

export function App() {
  const route = useRoute();
  const watching = 'watchKey' in route && route.watchKey !== undefined;
  // One page per game and seat: the key drops a game's state when another is opened.
  const key = hrefOf(route.page === 'galaxy' ? { ...route, focus: undefined } : route);
  const page = <Page key={key} route={route} />;
  return (
    <>
      {watching ? page : <SignedIn>{page}</SignedIn>}
      <NoticeBoard />
    </>
  );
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
    case 'maze':
      return <MazePage id={route.id} watchKey={route.watchKey} />;
    case 'galaxy':
      return <GalaxyPage id={route.id} watchKey={route.watchKey} focus={route.focus} />;
  }
}
