import { useEffect } from 'react';
import { isRefusal } from '../api/Refusal.js';
import { hrefOf, type TournamentRoute, type TournamentTab } from '../app/routes.js';
import { rememberTournamentPage } from '../game/tournamentLink.js';
import { Layout } from '../launcher/Layout.js';
import { ErrorMessage } from '../ui/ErrorMessage.js';
import { Meter } from '../ui/Meter.js';
import { Waiting } from '../ui/Waiting.js';
import { count, dateOf } from '../ui/words.js';
import { ChangesTab } from './ChangesTab.js';
import { EntriesTab } from './entries/EntriesTab.js';
import { GamesTab, seesAllGames } from './games/GamesTab.js';
import { YourEntry } from './games/YourEntry.js';
import { GradebookTab } from './gradebook/GradebookTab.js';
import { SettingsTab } from './settings/SettingsTab.js';
import { HeadToHeadTab } from './standings/HeadToHeadTab.js';
import { StandingsTab } from './standings/StandingsTab.js';
import { StatusButton } from './StatusButton.js';
import { deadlineOf, formatOf, gamesPlayed, STATUS_LABELS } from './texts.js';
import type { Tournament } from './types.js';
import { useTournament } from './useTournament.js';

const TAB_LABELS: Record<TournamentTab, string> = {
  standings: 'Standings',
  'head-to-head': 'Head to head',
  games: 'Games',
  entries: 'Entries',
  gradebook: 'Gradebook',
  changes: 'Changes',
  settings: 'Settings',
};

function tabsOf(tournament: Tournament): TournamentTab[] {
  const seesGames = seesAllGames(tournament) || tournament.yourEntryId !== undefined;
  return [
    'standings',
    'head-to-head',
    ...(seesGames ? (['games'] as const) : []),
    ...(tournament.isOrganiser ? (['entries', 'gradebook', 'changes'] as const) : []),
    'settings',
  ];
}

export function TournamentPage({ route }: { route: TournamentRoute }) {
  const { id, watchKey } = route;
  const { data: tournament, error } = useTournament(id, watchKey);
  useEffect(() => rememberTournamentPage(route), [route]);
  if (!tournament || isRefusal(error, 'tournament-not-found')) return <Waiting error={error} />;

  const { name, entries, status, setup, gamesFinished, gamesTotal } = tournament;
  const endsAt = deadlineOf(tournament);
  const tabs = tabsOf(tournament);
  const tab = tabs.find((each) => each === route.tab) ?? 'standings';
  const hrefTo = (to: TournamentTab, entryId?: string, attempt?: number) =>
    hrefOf({ ...route, tab: to, entryId, attempt });
  const gamesHref = (entryId: string, attempt?: number) =>
    seesAllGames(tournament) || entryId === tournament.yourEntryId
      ? hrefTo('games', entryId, attempt)
      : undefined;
  const ownEntry = entries.find((entry) => entry.id === tournament.yourEntryId);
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
            {endsAt && status !== 'finished' && ` · Deadline ${dateOf(endsAt)}`}
          </small>
          <Meter share={gamesFinished / (gamesTotal || 1)} label="Games played" />
        </div>
        {tournament.isOrganiser && <StatusButton key={status} tournament={tournament} />}
      </div>
      <ErrorMessage error={error} />
      {tournament.isOrganiser && status === 'open' && <StartReminder tournament={tournament} />}
      {ownEntry && status !== 'finished' && <YourEntry tournament={tournament} entry={ownEntry} />}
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
      {tab === 'gradebook' && <GradebookTab tournament={tournament} />}
      {tab === 'changes' && <ChangesTab tournament={tournament} />}
      {tab === 'settings' && <SettingsTab tournament={tournament} />}
    </Layout>
  );
}

/** Reminds the organiser to press Start, since a deadline passes without it. */
function StartReminder({ tournament: { entries, endsAt } }: { tournament: Tournament }) {
  const waiting = entries.filter(({ claimed }) => claimed).length;
  if (waiting === 0) return null;
  return (
    <p className="advice">
      {count(waiting, 'entrant is', 'entrants are')} waiting for you to press Start.
      {endsAt && ' If the deadline comes first, nobody plays and nobody is marked.'}
    </p>
  );
}
