import { ApiError, bodyOf, type Client, type Schemas } from '../../client/index.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { withUploadedBoard } from '../connect/upload-board.js';
import type { Arena } from './arena-options.js';
import { checkSameBots, requestOf, withFlag } from './request.js';

type Tournament = Schemas['Tournament'];

export function createTournament(api: Client, arena: Arena): Promise<Tournament> {
  const create = (boardId?: string) => {
    const body = requestOf(arena, { boardId }) as Schemas['TournamentRequest'];
    return bodyOf(api.POST('/v1/tournaments', { body })).catch((error: unknown) => {
      throw error instanceof ApiError ? new OperatorError(withFlag(error.message)) : error;
    });
  };
  const { board, boardId, legend } = arena.options;
  return board ? withUploadedBoard(api, board, legend, create) : create(boardId);
}

/** Reads the tournament of an earlier run, and checks that these are its game and its bots. */
export async function findTournament(api: Client, id: string, arena: Arena): Promise<Tournament> {
  const call = api.GET('/v1/tournaments/{id}', { params: { path: { id } } });
  if ((await call).response.status === 404) {
    throw new OperatorError(`you have no tournament ${id} on this server or in this database`);
  }
  const tournament = await bodyOf(call);
  const { setup, entries, status } = tournament;
  checkSameBots(arena, setup, entries, status === 'open');
  return tournament;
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
