import { LEVELS } from '../engine/galaxy/computer/index.js';
import { DEFAULT_PARAMETERS } from '../engine/galaxy/index.js';
import { GENERATOR_DEFAULTS } from '../engine/maze/board/index.js';
import { GHOST_STRATEGIES } from '../engine/maze/index.js';
import { Problem, quote } from '../server/errors/problem.js';
import { rangeFaults } from '../engine/galaxy/setup.js';
import { DEFAULTS } from './setup.dto.js';
import type { TournamentRequest, TournamentSettings, TournamentSetup } from './setup.dto.js';
import { nameKey } from '../server/tournaments/tournament.js';

const BUILT_IN: Record<TournamentSetup['game'], readonly string[]> = {
  maze: GHOST_STRATEGIES,
  galaxy: LEVELS,
};

const invalid = (pointer: string, problem: string) =>
  Problem.invalid({ pointer, detail: `${pointer.slice(1).replaceAll('/', '.')} ${problem}` });

/**
 * Checks how a request's fields fit together, and fills in its defaults.
 * @param boardScreens how many screens the board has, if the request names one
 */
export function resolveSetup(request: TournamentRequest, boardScreens?: number): TournamentSetup {
  const { game, format = 'gauntlet' } = request;
  if (game === 'maze' && format !== 'gauntlet') throw invalid('/format', 'of a maze is gauntlet');
  const otherGames = game === 'maze' ? 'cyclesPerTurn' : 'maxMoves';
  if (request[otherGames] !== undefined) throw invalid(`/${otherGames}`, `is not for a ${game}`);

  const setup = {
    game,
    name: request.name ?? `${game === 'maze' ? 'Maze' : 'Galaxy'} ${format.replace('-', ' ')}`,
    format,
    seeds: request.seeds ?? DEFAULTS.seeds,
    opponents: opponentsOf(request),
    ...(game === 'maze' ? mazeFields(request, boardScreens) : galaxyFields(request)),
    turnTimeoutSeconds: request.turnTimeoutSeconds ?? DEFAULTS.turnTimeoutSeconds,
    bankSeconds: request.bankSeconds ?? DEFAULTS.bankSeconds,
    endsAt: endOf(request),
  };
  refuseRepeats('/roster', request.roster ?? [], reservedNames(setup));
  return setup;
}

/** In a round robin the built-in opponents are in the standings too, so no entry has their names. */
export const reservedNames = ({ format, opponents }: TournamentSetup): string[] =>
  format === 'round-robin' ? opponents : [];

function opponentsOf({ game, format, opponents }: TournamentRequest): string[] {
  const known = BUILT_IN[game];
  if (!opponents) return format === 'round-robin' ? [] : [...known];
  if (opponents.length === 0 && format !== 'round-robin') {
    throw invalid('/opponents', 'of a gauntlet must not be empty');
  }
  const unknown = opponents.findIndex((name) => !known.includes(name));
  if (unknown >= 0) throw invalid(`/opponents/${unknown}`, `must be one of ${known.join(', ')}`);
  refuseRepeats('/opponents', opponents);
  return opponents;
}

function mazeFields({ settings: given = {}, maxMoves }: TournamentRequest, boardScreens?: number) {
  const { boardId } = given;
  const { size, screens } = GENERATOR_DEFAULTS;
  const settings = boardId
    ? filled(given, { boardId, startScreen: 1 }, 'a maze with a boardId')
    : filled(given, { size, screens, startScreen: 1 }, 'a maze');
  const last = boardScreens ?? given.screens ?? screens;
  if (settings.startScreen > last) {
    throw invalid('/settings/startScreen', `must be at most ${last}, the board's last screen`);
  }
  return { settings, maxMoves: maxMoves ?? DEFAULTS.maxMoves };
}

function galaxyFields({ settings: given = {}, cyclesPerTurn }: TournamentRequest) {
  const { maxCycles } = DEFAULTS;
  const { seed, ...parameters } = DEFAULT_PARAMETERS;
  const defaults = { ...parameters, maxCycles, visibility: 'sealed' as const };
  const settings = filled(given, defaults, 'a galaxy');
  const [fault] = rangeFaults({ ...settings, seed });
  if (fault) throw invalid(`/settings${fault.pointer}`, 'must not be above its max');
  return { settings, cyclesPerTurn: cyclesPerTurn ?? DEFAULTS.cyclesPerTurn };
}

/** Lays the given settings over the defaults. A setting that has no default does not apply. */
function filled<Filled extends TournamentSettings>(
  given: TournamentSettings,
  defaults: Filled,
  subject: string,
): Filled {
  const stray = Object.keys(given).find((field) => !(field in defaults));
  if (stray) throw invalid(`/settings/${stray}`, `is not for ${subject}`);
  return { ...defaults, ...given };
}

function endOf({ endsAt }: TournamentRequest): string | undefined {
  if (endsAt === undefined) return undefined;
  const time = new Date(endsAt);
  if (time.getTime() > Date.now() && time.getUTCFullYear() <= 9999) return time.toISOString();
  throw invalid('/endsAt', 'must be a time in the future');
}

function refuseRepeats(pointer: string, names: string[], reserved: string[] = []): void {
  const taken = new Set(reserved);
  for (const [index, name] of names.entries()) {
    const key = nameKey(name);
    if (taken.has(key)) throw invalid(`${pointer}/${index}`, `repeats the name ${quote(name)}`);
    taken.add(key);
  }
}
