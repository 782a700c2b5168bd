import { ApiError, bodyOf, type Client, type Schemas } from '../../client/index.js';
import { TournamentRequest, TournamentSettings } from '../../contest/setup.dto.js';
import { contestOf } from '../../contest/tournament.js';
import { type Dto, fieldsOf } from '../../engine/input/fields.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { withUploadedBoard } from '../connect/upload-board.js';
import type { ArenaOptions } from './arena-options.js';
import type { NamedBot } from './named-bots.js';

type Tournament = Schemas['Tournament'];

export function createTournament(
  api: Client,
  game: string,
  bots: NamedBot[],
  options: ArenaOptions,
): Promise<Tournament> {
  const isRoundRobin = contestOf({ game }).isSymmetric && bots.length > 1 && !options.gauntlet;
  const format = isRoundRobin ? 'round-robin' : 'gauntlet';
  const create = (boardId?: string) => {
    const settings = flagsFor(TournamentSettings, { ...options, boardId });
    const fields = flagsFor(TournamentRequest, options);
    const body = { ...fields, game, format, opponents: options.against, settings };
    return bodyOf(api.POST('/v1/tournaments', { body })).catch((error: unknown) => {
      throw error instanceof ApiError ? new OperatorError(withFlag(error.message)) : error;
    });
  };
  const { board, boardId, legend } = options;
  return board ? withUploadedBoard(api, board, legend, create) : create(board ?? boardId);
}

const flagsFor = (dto: Dto, options: ArenaOptions): object =>
  Object.fromEntries(Object.keys(fieldsOf(dto)).map((field) => [field, options[field]]));

/** Replaces the field that starts a refusal, as in "settings.maxCycles must be", with its flag. */
function withFlag(detail: string): string {
  return detail.replace(
    /^(?:settings\.)?(\w+)\S*(?= must | is not for | repeats )/,
    (_, field: string) =>
      field === 'opponents' ? '--against' : `--${field.replace(/[A-Z]/g, '-$&').toLowerCase()}`,
  );
}

/** Reads the tournament of an earlier run, and checks that these are its game and its bots. */
export async function findTournament(api: Client, id: string, game: string, bots: NamedBot[]) {
  const call = api.GET('/v1/tournaments/{id}', { params: { path: { id } } });
  if ((await call).response.status === 404) {
    throw new OperatorError(`you have no tournament ${id} on this server or in this database`);
  }
  const tournament = await bodyOf(call);
  const names = tournament.entries.map(({ name }) => name);
  const isComplete = tournament.status === 'open' || names.length === bots.length;
  const areGiven = names.every((name) => bots.some((bot) => bot.name === name));
  if (tournament.game === game && isComplete && areGiven) return tournament;
  throw new OperatorError(
    `to resume, give the same game and bots: ${tournament.game}, with ${names.join(' and ')}`,
  );
}

/** Enters the bots that an earlier run has not, and starts the tournament. */
export async function start(
  organiser: Client,
  { id, status, entries, inviteCode = '' }: Tournament,
  entrants: { name: string; api: Client }[],
): Promise<void> {
  if (status !== 'open') return;
  const params = { path: { id } };
  for (const { name, api } of entrants) {
    if (entries.some((entry) => entry.name === name)) continue;
    await bodyOf(api.POST('/v1/tournaments/{id}/entries', { params, body: { inviteCode, name } }));
  }
  await bodyOf(organiser.POST('/v1/tournaments/{id}/start', { params }));
}
