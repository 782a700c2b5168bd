import type { Schemas } from '../../../../src/client/index.js';
import { api, bodyOf } from '../../api/client.js';
import { andRefresh } from '../useTournament.js';

/** @param id the tournament's id */
export function patchEntry(id: string, entryId: string, body: Schemas['EntryPatch']) {
  const request = { params: { path: { id, entryId } }, body };
  return andRefresh(id, bodyOf(api.PATCH('/v1/tournaments/{id}/entries/{entryId}', request)));
}
