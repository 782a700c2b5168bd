import { isISO8601 } from 'class-validator';
import { withDefaults } from '../engine/contest.js';
import { fieldsOf } from '../engine/input/fields.js';
import { faultAt, InvalidInput, quote } from '../engine/refusal.js';
import { DEFAULTS, GameLimits, type SetupRequest, type TournamentSetup } from './setup.dto.js';
import { contestOf } from './tournament.js';

const invalid = (pointer: string, problem: string) => new InvalidInput(faultAt(pointer, problem));

/**
 * Checks how a request's fields fit together, and fills in its defaults.
 * @param now the time of day, which `endsAt` must be after
 * @param boardScreens how many screens the board has, if the request names one
 */
export function resolveSetup(
  request: SetupRequest,
  now: number,
  boardScreens?: number,
): TournamentSetup {
  const { game, seat, format = 'gauntlet', settings = {} } = request;
  const contest = contestOf(request);
  if (seat !== undefined && contest.isSymmetric) throw invalid('/seat', `is not for a ${game}`);
  if (seat !== undefined && seat !== contest.sides[0]) {
    throw invalid('/seat', `must be ${contest.sides.join(' or ')}`);
  }
  if (!contest.isSymmetric && format !== 'gauntlet') {
    throw invalid('/format', `of a ${game} is gauntlet`);
  }
  const own = fieldsOf(contest.inputs?.limits ?? Object);
  const stray = Object.keys(fieldsOf(GameLimits)).find(
    (field) => !(field in own) && Reflect.get(request, field) !== undefined,
  );
  if (stray) throw invalid(`/${stray}`, `is not for a ${game}`);
  const title = `${game.charAt(0).toUpperCase()}${game.slice(1)} ${format}`.replaceAll('-', ' ');

  return {
    game,
    seat,
    name: request.name ?? title,
    format,
    seeds: request.seeds ?? DEFAULTS.seeds,
    opponents: opponentsOf(request),
    ...(contest.resolve?.(request, boardScreens) ?? {
      settings: withDefaults(settings, {}, `a ${game}`),
    }),
    turnTimeoutSeconds: request.turnTimeoutSeconds ?? DEFAULTS.turnTimeoutSeconds,
    bankSeconds: request.bankSeconds ?? DEFAULTS.bankSeconds,
    endsAt: request.endsAt && futureTime(request.endsAt, now),
  };
}

/** In a round robin the built-in opponents are in the standings too, so no entry has their names. */
export const reservedNames = ({ format, opponents }: TournamentSetup): string[] =>
  format === 'round-robin' ? opponents : [];

function opponentsOf(request: SetupRequest): string[] {
  const { format, opponents } = request;
  const { opponents: known, defaultOpponents = known } = contestOf(request);
  if (!opponents) return format === 'round-robin' ? [] : [...defaultOpponents];
  if (opponents.length === 0 && format !== 'round-robin') {
    throw invalid('/opponents', 'of a gauntlet must not be empty');
  }
  const unknown = opponents.findIndex((name) => !known.includes(name));
  if (unknown >= 0) throw invalid(`/opponents/${unknown}`, `must be one of ${known.join(', ')}`);
  const repeat = opponents.findIndex((name, index) => opponents.indexOf(name) < index);
  if (repeat >= 0) {
    throw invalid(`/opponents/${repeat}`, `repeats the name ${quote(opponents[repeat] ?? '')}`);
  }
  return opponents;
}

/** Checks a request's `endsAt`, and gives it in UTC. */
export function futureTime(endsAt: string, now: number): string {
  // `Date` would read 30 February as a day in March.
  const day = endsAt.slice(0, 10);
  if (!isISO8601(day, { strict: true }))
    throw invalid('/endsAt', `is on ${day}, but there is no such day`);
  const time = new Date(endsAt);
  if (time.getTime() > now && time.getUTCFullYear() <= 9999) return time.toISOString();
  throw invalid('/endsAt', 'must be a time in the future');
}
