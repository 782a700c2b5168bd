import { ENDLESS_BANK_SECONDS } from '../../contest/line.js';
import { SetupRequest, TournamentSettings } from '../../contest/setup.dto.js';
import { contestOf, type Entered, type Seating } from '../../contest/tournament.js';
import { type Dto, fieldsOf } from '../../engine/input/fields.js';
import { OperatorError } from '../../server/config/operator-error.js';
import type { Arena, Planned } from './arena-options.js';

/**
 * The request for a tournament that the flags stand for. It has not been checked.
 * @param changes values to take in place of the flags of these names
 */
export function requestOf({ game, bots, options }: Planned, changes: object): object {
  const flags: Record<string, unknown> = { ...options, opponents: options.against, ...changes };
  if (options.clock === false) flags.bankSeconds = ENDLESS_BANK_SECONDS;
  const fieldsFor = (dto: Dto) =>
    Object.fromEntries(
      Object.entries(flags).filter(([name, value]) => name in fieldsOf(dto) && value !== undefined),
    );
  const isRoundRobin = contestOf({ game }).isSymmetric && bots.length > 1 && !options.gauntlet;
  const format = isRoundRobin ? 'round-robin' : 'gauntlet';
  return { ...fieldsFor(SetupRequest), game, format, settings: fieldsFor(TournamentSettings) };
}

/** Replaces the field that starts a refusal, as in "settings.maxCycles must be", with its flag. */
export function withFlag(detail: string): string {
  return detail.replace(
    /^(?:settings\.)?(\w+)\S*(?= must | is not for | repeats )/,
    (_, field: string) =>
      field === 'opponents' ? '--against' : `--${field.replace(/[A-Z]/g, '-$&').toLowerCase()}`,
  );
}

/**
 * Refuses to resume a run with another game or other bots.
 * @param isOpen whether bots may still enter it
 */
export function checkSameBots(
  arena: Arena,
  setup: Seating,
  entries: readonly Pick<Entered, 'name' | 'isOpponent'>[],
  isOpen = false,
): void {
  const names = entries.map(({ name }) => name);
  const isComplete = isOpen || names.length === arena.bots.length;
  const areGiven = entries.every(({ name, isOpponent }) =>
    arena.bots.some((bot) => bot.name === name && bot.isOpponent === isOpponent),
  );
  const isSameSeat = contestOf({ ...arena, seat: arena.options.seat }) === contestOf(setup);
  if (isSameSeat && isComplete && areGiven) return;
  const game = setup.seat ? `${setup.game} --seat ${setup.seat}` : setup.game;
  throw new OperatorError(
    `to resume, give the same game and bots: ${game}, with ${names.join(' and ')}`,
  );
}
