import type { ClockSetting, Galaxy } from '../api/types.js';
import type { Settings } from '../game/settings.js';
import type { Option } from '../ui/fields.js';
import { count, duration, figure } from '../ui/words.js';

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
    'Last cycle': figure(setup.maxCycles),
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

export function galaxySettings(galaxy: Galaxy): Settings {
  const { opponent, mapKey, richness, neutralDefences, spread } = galaxy.setup;
  return {
    ...(mapKey !== undefined && { 'Map’s seed': mapKey }),
    Opponent: opponent.kind === 'computer' ? `Computer, ${opponent.level ?? 'normal'}` : 'A person',
    ...warSettings(galaxy),
    ...(richness !== undefined && {
      Generator: `Deposits ${richness}%, defended neutrals ${neutralDefences}%, distance ${spread}%`,
    }),
  };
}

/** True while a war between two people hides something from them. */
export const hasSecrets = ({ visibility, status, players }: Galaxy): boolean =>
  visibility !== 'open' &&
  status !== 'finished' &&
  players.every(({ kind }) => kind !== 'computer');
