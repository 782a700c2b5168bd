import type { GameKind } from '../api/types.js';
import { type Settings, VISIBILITIES } from '../game/settings.js';
import { capitalised, count, dateOf, duration, figure, percent } from '../ui/words.js';
import type { Tournament } from './types.js';

export const STATUS_LABELS = { open: 'Not started', running: 'Running', finished: 'Finished' };

export const kindOf = ({ game }: Tournament): GameKind =>
  game === 'maze' ? 'maze-games' : 'galaxies';

export const formatOf = ({ game, format }: Tournament): string =>
  `${capitalised(game)} ${format.replace('-', ' ')}`;

export const gamesPlayed = ({ gamesFinished, gamesTotal }: Tournament): string =>
  `${figure(gamesFinished)} of ${count(gamesTotal, 'game')} played`;

export const whole = (value: number): string => figure(Math.round(value));

/** A maze's score is in points, and a galaxy's is a share from 0 to 1. */
export const scoreText = (game: string, score: number): string =>
  game === 'maze' ? whole(score) : percent(100 * score);

/** A built-in opponent is named for what it is, because an entrant could be called "pack" too. */
export const builtInName = (game: string, name: string): string =>
  game === 'maze' ? `${capitalised(name)} ghosts` : `${capitalised(name)} computer`;

export const competitorName = (game: string, who: { name: string; builtIn: boolean }): string =>
  who.builtIn ? builtInName(game, who.name) : who.name;

export function timeRule({ game, setup: { turnTimeoutSeconds, bankSeconds } }: Tournament): string {
  const limit = `${duration(turnTimeoutSeconds)} for each ${game === 'maze' ? 'move' : 'turn'}`;
  return bankSeconds ? `${limit}, and a bank of ${duration(bankSeconds)} for each game` : limit;
}

function mazeSettings({ setup: { settings, maxMoves = 0 } }: Tournament): Settings {
  const { boardId, size, screens = 1, startScreen = 1 } = settings;
  return {
    Boards: boardId
      ? 'One board, chosen by the organiser'
      : `A new one for each seed, of size ${size}, with ${count(screens, 'screen')}`,
    ...(startScreen > 1 && { 'First screen': String(startScreen) }),
    'Most moves': `${figure(maxMoves)} in a game`,
  };
}

function galaxySettings({ setup: { settings, cyclesPerTurn = 1 } }: Tournament): Settings {
  const { systems = 0, planetsPerSystem: planets, mirrored, visibility, maxCycles = 0 } = settings;
  const size = `${count(systems, 'system')} of ${planets?.min} to ${planets?.max} planets`;
  return {
    Galaxies: mirrored ? `${size}, mirrored` : size,
    Turns: count(cyclesPerTurn, 'cycle'),
    Secrecy: VISIBILITIES.find(({ value }) => value === visibility)?.label ?? String(visibility),
    'A draw at cycle': figure(maxCycles),
  };
}

export function settingsOf(tournament: Tournament): Settings {
  const { game, format, setup } = tournament;
  const rivals = format === 'round-robin' ? ['Every other entrant'] : [];
  const builtIn = setup.opponents.map((name) => builtInName(game, name));
  const sides = game === 'maze' ? '' : ', each played from both sides';
  return {
    Format: formatOf(tournament),
    Opponents: [...rivals, ...builtIn].join(', '),
    Seeds: `${figure(setup.seeds)} against each opponent${sides}`,
    ...(game === 'maze' ? mazeSettings(tournament) : galaxySettings(tournament)),
    Time: timeRule(tournament),
    ...(setup.endsAt && { Deadline: dateOf(setup.endsAt) }),
  };
}
