import { contestOf, type Seating } from '../app/games.js';
import type { Settings } from '../game/settings.js';
import { capitalised, count, dateOf, duration, figure } from '../ui/words.js';
import type { Tournament } from './types.js';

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
  who.builtIn ? builtInName(setup, who.name) : who.name;

export function timeRule({ setup }: Tournament): string {
  const { turnTimeoutSeconds, bankSeconds } = setup;
  const limit = `${duration(turnTimeoutSeconds)} for each ${contestOf(setup).turn}`;
  return bankSeconds ? `${limit}, and a bank of ${duration(bankSeconds)} for each game` : limit;
}

export function settingsOf(tournament: Tournament): Settings {
  const { format, setup } = tournament;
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
    ...(setup.endsAt && { Deadline: dateOf(setup.endsAt) }),
  };
}
