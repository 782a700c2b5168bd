import { gameNamed } from '../app/games.js';
import type { Settings } from '../game/settings.js';
import { capitalised, count, dateOf, duration, figure } from '../ui/words.js';
import type { Tournament } from './types.js';

export const STATUS_LABELS = { open: 'Not started', running: 'Running', finished: 'Finished' };

/** Does not look the game up, so that the list can show a tournament of an unknown game. */
export const formatOf = ({ game, format }: Tournament): string =>
  `${capitalised(game)} ${format.replace('-', ' ')}`;

export const gamesPlayed = ({ gamesFinished, gamesTotal }: Tournament): string =>
  `${figure(gamesFinished)} of ${count(gamesTotal, 'game')} played`;

/** A built-in opponent is named for what it is, because an entrant could be called "pack" too. */
export const builtInName = (game: string, name: string): string =>
  `${capitalised(name)} ${gameNamed(game).tournament.opponentNoun}`;

export const competitorName = (game: string, who: { name: string; builtIn: boolean }): string =>
  who.builtIn ? builtInName(game, who.name) : who.name;

export function timeRule({ game, setup: { turnTimeoutSeconds, bankSeconds } }: Tournament): string {
  const limit = `${duration(turnTimeoutSeconds)} for each ${gameNamed(game).tournament.turn}`;
  return bankSeconds ? `${limit}, and a bank of ${duration(bankSeconds)} for each game` : limit;
}

export function settingsOf(tournament: Tournament): Settings {
  const { game, format, setup } = tournament;
  const rivals = format === 'round-robin' ? ['Every other entrant'] : [];
  const builtIn = setup.opponents.map((name) => builtInName(game, name));
  const own = gameNamed(game).tournament;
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
