import type { ClockSetting, Galaxy, Game, MazeGame } from '../api/types.js';
import type { Option } from '../ui/fields.js';
import { capitalised, count, dateOf, duration, figure } from '../ui/words.js';

/** Labels and their values, in the order in which they are shown. */
export type Settings = Record<string, string>;

export const VISIBILITIES: Option<string>[] = [
  { value: 'open', label: 'None', about: 'Both sides see everything, orders included.' },
  {
    value: 'sealed',
    label: 'Sealed orders',
    about: 'Each side sees the other’s orders only after the next cycle.',
  },
  {
    value: 'fog',
    label: 'Fog of war',
    about: 'Orders are sealed, and you see forces and buildings only near your planets and fleets.',
  },
];

function clockSettings(clock: ClockSetting): Settings {
  if (clock.mode === 'realtime') {
    return { Clock: `Real time, a cycle every ${clock.secondsPerCycle ?? 1} s` };
  }
  const { cyclesPerTurn, turnTimeoutSeconds, bankSeconds } = clock;
  return {
    Clock: cyclesPerTurn
      ? `Turns of ${count(cyclesPerTurn, 'cycle')}`
      : 'Lock-step: time passes when both sides are ready',
    ...(turnTimeoutSeconds && { 'Time for a turn': duration(turnTimeoutSeconds) }),
    ...(bankSeconds && { 'Time bank': duration(bankSeconds) }),
  };
}

/** What was chosen for a war. It leaves out the seed, so an invitation can show it. */
export function warSettings({ setup, systems, planets, visibility }: Galaxy): Settings {
  const size = `${count(systems.length, 'system')}, ${count(planets.length, 'planet')}`;
  const secrecy = VISIBILITIES.find(({ value }) => value === visibility);
  return {
    Galaxy: setup.mirrored ? `${size}, mirrored` : size,
    ...clockSettings(setup.clock),
    Secrecy: secrecy ? `${secrecy.label}. ${secrecy.about}` : visibility,
    'A draw at cycle': figure(setup.maxCycles),
  };
}

/** Says how a player loses on time, if the clock has a limit. */
export function forfeitWarning(clock: ClockSetting): string | undefined {
  if (clock.mode !== 'lockstep') return undefined;
  const { cyclesPerTurn, turnTimeoutSeconds: limit, bankSeconds: bank } = clock;
  const loses = 'loses the war, even while away from the page.';
  if (bank) {
    const spent = limit ? `Time beyond ${duration(limit)} a turn` : 'The time that a turn takes';
    return `${spent} comes out of a bank of ${duration(bank)}. Whoever empties theirs ${loses}`;
  }
  if (!limit) return undefined;
  return cyclesPerTurn
    ? `Whoever takes more than ${duration(limit)} for a turn ${loses}`
    : `Whoever keeps the other waiting for ${duration(limit)} ${loses}`;
}

function galaxySettings(galaxy: Galaxy): Settings {
  const { opponent, richness, neutralDefences, spread } = galaxy.setup;
  return {
    Opponent: opponent.kind === 'computer' ? `Computer, ${opponent.level ?? 'normal'}` : 'A person',
    ...warSettings(galaxy),
    ...(richness !== undefined && {
      Generator: `Deposits ${richness}%, defended neutrals ${neutralDefences}%, distance ${spread}%`,
    }),
  };
}

function mazeSettings({ setup, screenCount }: MazeGame): Settings {
  return {
    Ghosts: capitalised(setup.ghostStrategy),
    Screens: `${setup.startScreen} to ${screenCount}`,
  };
}

export function settingsOf(game: Game): Settings {
  return {
    Started: dateOf(game.createdAt),
    Seed: game.seedHidden ? 'Hidden until its tournament ends' : String(game.seed),
    ...('cycle' in game ? galaxySettings(game) : mazeSettings(game)),
  };
}

/** True while the server refuses to export or fork a game, as that would reveal what it hides. */
export function isLocked(game: Game): boolean {
  if (game.seedHidden) return true;
  if (!('visibility' in game) || game.visibility === 'open') return false;
  return game.status !== 'finished' && game.players.every(({ kind }) => kind !== 'computer');
}

/** What must end before a locked game can be exported or forked. */
export const lockedBy = (game: Game): string => (game.seedHidden ? 'the tournament' : 'this war');
