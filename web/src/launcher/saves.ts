import { decodeText } from '../../../src/engine/decode-text.js';
import { api, bodyOf } from '../api/client.js';
import { Seat } from '../api/Seat.js';
import type { GameSummary, Save } from '../api/types.js';
import { DEFAULT_GAME, GAMES } from '../app/games.js';
import type { HomeRoute } from '../app/routes.js';
import type { GameScreens, SaveDescription } from '../game/GameScreens.js';
import { dateOf, sentence } from '../ui/words.js';

/** A line in the list of saved games. */
export interface SavedGame extends SaveDescription {
  seat: Seat;
  name: string;
  details: string;
}

export type Search = Required<Pick<HomeRoute, 'q' | 'sort'>>;

const FIRST_PAGE_SIZE = 8;
const PAGE_SIZE = 60;

const ORIGINS: Partial<Record<string, string>> = { fork: 'a fork', import: 'imported' };

/** What tells games of the same name apart. */
function detailsOf({ updatedAt, seed, origin }: GameSummary): string {
  return [dateOf(updatedAt), `seed ${seed}`, ORIGINS[origin.kind]].filter(Boolean).join(' · ');
}

export async function listSaves(game: GameScreens, { q, sort }: Search, cursor?: string) {
  const limit = cursor ? PAGE_SIZE : FIRST_PAGE_SIZE;
  const params = { query: { q: q.trim() || undefined, sort, cursor, limit } };
  const { items, nextCursor } = await bodyOf(api.GET(`/v1/${game.kind}`, { params }));
  const saves = items.map((summary): SavedGame => ({
    seat: new Seat(game.kind, summary.id),
    name: summary.name,
    details: detailsOf(summary),
    ...game.describeSave(summary),
  }));
  return { items: saves, nextCursor };
}

export async function importSave(file: File): Promise<Seat> {
  const body = parseSave(decodeText(await unpack(file)));
  // The file's own bytes are sent, so that the server alone decides what they say.
  const bodySerializer = () => file;
  const { kind } = GAMES.find(({ name }) => name === body.kind) ?? DEFAULT_GAME;
  const { id } = await bodyOf(api.POST(`/v1/${kind}/import`, { body, bodySerializer }));
  return new Seat(kind, id);
}

/** The gzip library is loaded only here, since most visits import no save. */
async function unpack(file: File): Promise<Uint8Array> {
  try {
    const { decodeGzip } = await import('../../../src/engine/save/decode-gzip.js');
    return decodeGzip(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    throw new Error(sentence((error as Error).message), { cause: error });
  }
}

/** Only `kind` is read here. The server checks the rest, and says what is wrong with it. */
function parseSave(text: string): Save {
  try {
    return { ...(JSON.parse(text) as Save) };
  } catch {
    throw new Error('That file is truncated, or is not a Starmaze save.');
  }
}
