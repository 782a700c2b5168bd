import { useEffect } from 'react';
import { isRefusal } from '../api/Refusal.js';
import { hrefOf, type TournamentRoute, type TournamentTab } from '../app/routes.js';
import { SettingsList } from '../game/SettingsList.js';
import { rememberTournamentPage } from '../game/tournamentLink.js';
import { Layout } from '../launcher/Layout.js';
import { CopyField } from '../ui/CopyField.js';
import { ErrorMessage } from '../ui/ErrorMessage.js';
import { Meter } from '../ui/Meter.js';
import { Waiting } from '../ui/Waiting.js';
import { count, dateOf } from '../ui/words.js';
import { EntriesTab } from './entries/EntriesTab.js';
import { GamesTab } from './games/GamesTab.js';
import { YourEntry } from './games/YourEntry.js';
import { DeleteButton, StatusButton } from './OrganiserButtons.js';
import { HeadToHeadTab } from './standings/HeadToHeadTab.js';
import { StandingsTab } from './standings/StandingsTab.js';
import { formatOf, gamesPlayed, settingsOf, STATUS_LABELS } from './texts.js';
import type { Tournament } from './types.js';
import { useTournament } from './useTournament.js';

const TAB_LABELS: Record<TournamentTab, string> = {
  standings: 'Standings',
  'head-to-head': 'Head to head',
  games: 'Games',
  entries: 'Entries',
  settings: 'Settings',
};

/** Until the end, a spectator is not shown the games. */
const seesGames = ({ isOrganiser, yourEntryId, status }: Tournament): boolean =>
  isOrganiser || yourEntryId !== undefined || status === 'finished';

function tabsOf(tournament: Tournament): TournamentTab[] {
  return [
    'standings',
    'head-to-head',
    ...(seesGames(tournament) ? (['games'] as const) : []),
    ...(tournament.isOrganiser ? (['entries'] as const) : []),
    'settings',
  ];
}

export function TournamentPage({ route }: { route: TournamentRoute }) {
  const { id, watchKey } = route;
  const { data: tournament, error } = useTournament(id, watchKey);
  useEffect(() => rememberTournamentPage(route), [route]);
  if (!tournament || isRefusal(error, 'tournament-not-found')) return <Waiting error={error} />;

  const { name, entries, status, setup, gamesFinished, gamesTotal } = tournament;
  const tabs = tabsOf(tournament);
  const tab = tabs.find((each) => each === route.tab) ?? 'standings';
  const hrefTo = (to: TournamentTab, entryId?: string) => hrefOf({ ...route, tab: to, entryId });
  const gamesHref = (entryId: string) =>
    tournament.isOrganiser || status === 'finished' || entryId === tournament.yourEntryId
      ? hrefTo('games', entryId)
      : undefined;
  const entryCount = count(entries.length, 'entry', 'entries');
  const lead = `${formatOf(tournament)} · ${entryCount} · ${count(setup.seeds, 'seed')}`;
  return (
    <Layout title={name} lead={lead}>
      <div className="tournament-status">
        <span className={`tag ${status}`} role="status">
          {STATUS_LABELS[status]}
        </span>
        <div>
          <small>
            {gamesPlayed(tournament)}
            {setup.endsAt && status !== 'finished' && ` · Ends ${dateOf(setup.endsAt)}`}
          </small>
          <Meter share={gamesFinished / (gamesTotal || 1)} label="Games played" />
        </div>
        {tournament.isOrganiser && <StatusButton key={status} tournament={tournament} />}
      </div>
      <ErrorMessage error={error} />
      {tournament.yourEntryId && status !== 'finished' && <YourEntry tournament={tournament} />}
      <nav className="tournament-tabs" aria-label="Tournament">
        {tabs.map((each) => (
          <a key={each} href={hrefTo(each)} aria-current={each === tab && 'page'}>
            {TAB_LABELS[each]}
          </a>
        ))}
      </nav>
      {tab === 'standings' && (
        <StandingsTab tournament={tournament} watchKey={watchKey} gamesHref={gamesHref} />
      )}
      {tab === 'head-to-head' && <HeadToHeadTab tournament={tournament} watchKey={watchKey} />}
      {tab === 'games' && <GamesTab tournament={tournament} route={route} />}
      {tab === 'entries' && <EntriesTab tournament={tournament} />}
      {tab === 'settings' && <SettingsTab tournament={tournament} />}
    </Layout>
  );
}

function SettingsTab({ tournament }: { tournament: Tournament }) {
  const { secret, status, isOrganiser } = tournament;
  return (
    <section className="card stack" aria-label="Settings">
      <SettingsList settings={settingsOf(tournament)} />
      {secret && (
        <details>
          <summary>Show the secret</summary>
          <CopyField label="Secret" text={secret} />
          <small>
            The same secret and settings give the same games.
            {status !== 'finished' && ' Keep it from the entrants until the end.'}
          </small>
        </details>
      )}
      {isOrganiser && (
        <div className="row">
          <DeleteButton tournament={tournament} />
        </div>
      )}
    </section>
  );
}
