import { type ReactNode, useState } from 'react';
import { hrefOf, useRoute } from '../app/routes.js';
import { usePlayer } from '../app/usePlayer.js';
import { Button } from '../ui/Button.js';
import { Logo } from '../ui/Logo.js';
import { Account } from './Account.js';

const PAGES = [
  { page: 'home', label: 'Home' },
  { page: 'campaign', label: 'Campaign' },
  { page: 'new-galaxy', label: 'Galaxy' },
  { page: 'new-maze', label: 'Maze' },
  { page: 'tournaments', label: 'Tournaments' },
] as const;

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
  return (
    <div className="launcher">
      <title>{`${title} · Starmaze`}</title>
      <header>
        <Logo />
        <nav aria-label="Launcher">
          {PAGES.map(({ page, label }) => (
            <a key={page} href={hrefOf({ page })} aria-current={page === route.page && 'page'}>
              {label}
            </a>
          ))}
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
      {accountOpen && <Account onClose={() => setAccountOpen(false)} />}
    </div>
  );
}
