import { createContext, type ReactNode, use, useState } from 'react';
import { tabToken } from '../api/tabToken.js';
import { hrefOf, pageKeyOf, type Route, useRoute } from '../app/routes.js';
import { usePlayer } from '../app/usePlayer.js';
import { Button } from '../ui/Button.js';
import { Logo } from '../ui/Logo.js';
import { Account } from './Account.js';
import { TabAccount } from './TabAccount.js';

/** The games' own links in the header. They come by context because those pages import this file. */
export const GameLinks = createContext<{ name: string; label: string }[]>([]);

interface Props {
  title: string;
  lead: string;
  children: ReactNode;
}

/** The frame of every launcher page (G39). */
export function Layout({ title, lead, children }: Props) {
  const route = useRoute();
  const name = usePlayer().data?.name;
  const [accountOpen, setAccountOpen] = useState(false);
  const close = () => setAccountOpen(false);
  const link = (label: string, to: Route) => (
    <a key={label} href={hrefOf(to)} aria-current={pageKeyOf(to) === pageKeyOf(route) && 'page'}>
      {label}
    </a>
  );
  return (
    <div className="launcher">
      <title>{`${title} · Starmaze`}</title>
      <header>
        <Logo />
        <nav aria-label="Launcher">
          {link('Home', { page: 'home' })}
          {use(GameLinks).map(({ name, label }) => link(label, { page: 'game-launcher', name }))}
          {link('Tournaments', { page: 'tournaments' })}
        </nav>
        {/* A spectator may have no account. */}
        {name !== undefined && (
          <Button icon="person" label={`Account of ${name}`} onClick={() => setAccountOpen(true)}>
            <span className="clipped">{name}</span>
          </Button>
        )}
      </header>
      <main className="stack">
        <hgroup>
          <h1>{title}</h1>
          <p className="dim">{lead}</p>
        </hgroup>
        {children}
      </main>
      <footer>
        All that this page does, a program can do: see <a href="docs">the API</a>.
      </footer>
      {accountOpen &&
        (tabToken ? <TabAccount token={tabToken} onClose={close} /> : <Account onClose={close} />)}
    </div>
  );
}
