import { contestOf, type Seating } from '../app/games.js';
import type { Settings } from '../game/settings.js';
import { capitalised, count, dateOf, duration, figure, isolated } from '../ui/words.js';
import type { Entry, Tournament } from './types.js';

export const STATUS_LABELS = { open: 'Not started', running: 'Running', finished: 'Finished' };

/** Does not look the game up, so that the list can show a tournament of an unknown game. */
export const formatOf = ({ game, format, setup: { seat } }: Tournament): string =>
  `${capitalised(game)} ${format.replace('-', ' ')}${seat ? ` for the ${seat}` : ''}`;

export const gamesPlayed = ({ gamesFinished, gamesTotal }: Tournament): string =>
  `${figure(gamesFinished)} of ${count(gamesTotal, 'game')} played`;

/** A built-in opponent is named for what it is, because an entrant could be called "pack" too. */
export const builtInName = (setup: Seating, name: string): string =>
  `${capitalised(name)} ${contestOf(setup).opponentNoun}`;

export const competitorName = (setup: Seating, who: { name: string; builtIn: boolean }): string =>
  who.builtIn ? builtInName(setup, who.name) : isolated(who.name);

/** An entry's name, with its id or e-mail if another entry has the same name. */
export function entryName({ entries }: Tournament, { id, name, studentId, email }: Entry): string {
  const hasNamesake = entries.some((other) => other.name === name && other.id !== id);
  const detail = hasNamesake && (studentId ?? email);
  return detail ? `${isolated(name)} (${detail})` : isolated(name);
}

/** Puts the facts that apply on one line. */
export const joinFacts = (...facts: (string | false | null | undefined)[]): string =>
  facts.filter(Boolean).join(' · ');

export function timeRule({ setup }: Tournament): string {
  const { turnTimeoutSeconds, bankSeconds } = setup;
  const limit = `${duration(turnTimeoutSeconds)} for each ${contestOf(setup).turn}`;
  return bankSeconds ? `${limit}, and a bank of ${duration(bankSeconds)} for each game` : limit;
}

/** Whether time has ended for all who have no extension. */
export const isClosed = ({ entries }: Tournament): boolean =>
  entries.some(({ endsAt, isOver }) => isOver && !endsAt);

/** The deadline, unless Finish has ended play before it. */
export function deadlineOf(tournament: Tournament): string | undefined {
  const { endsAt } = tournament;
  return endsAt && isClosed(tournament) && Date.parse(endsAt) > Date.now() ? undefined : endsAt;
}

export function settingsOf(tournament: Tournament): Settings {
  const { format, setup, attempts, standings, secretShown } = tournament;
  const endsAt = deadlineOf(tournament);
  const rivals = format === 'round-robin' ? ['Every other entrant'] : [];
  const builtIn = setup.opponents.map((name) => builtInName(setup, name));
  const own = contestOf(setup);
  const sides = own.twoSided ? ', each played from both sides' : '';
  return {
    Format: formatOf(tournament),
    Opponents: [...rivals, ...builtIn].join(', '),
    Seeds: `${figure(setup.seeds)} against each opponent${sides}`,
    ...own.settingsOf(tournament),
    Time: timeRule(tournament),
    ...(endsAt && { Deadline: dateOf(endsAt) }),
    Attempts: attempts > 1 ? `${figure(attempts)}, of which the latest counts` : 'One',
    Names:
      standings === 'named' ? 'Shown to everybody' : 'Hidden from other entrants and spectators',
    'The secret': secretShown ? 'Shown to everybody at the end' : 'Kept by the organisers',
  };
}

/** Says why a tournament has no standings, if it has none. */
export function noResultsOf({ status, hasStarted, entries }: Tournament): string | undefined {
  if (status === 'finished' && !hasStarted) {
    return 'This tournament ended without being started, so nobody is marked. An organiser can reopen it.';
  }
  return entries.length === 0 ? 'Nobody has entered yet.' : undefined;
}
