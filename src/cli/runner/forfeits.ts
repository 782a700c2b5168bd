import { bodyOf, type Client, type Schemas } from '../../client/index.js';
import { isForfeit } from '../../engine/early-end.js';
import { escapeControls } from '../../engine/escape-controls.js';
import { escapeLines, indent } from './status-line.js';

const PAGE = 500;
const GAMES_NAMED = 6;

/** One bot's forfeit of one game. */
export interface Forfeit {
  name: string;
  note: string;
  seedIndex: number;
  side: string;
  against: string;
}

/** Says why games were forfeited. Those of one bot with the same note are listed together. */
export function forfeitReports(forfeits: Forfeit[]): string[] {
  const groups = new Map<string, Forfeit[]>();
  for (const forfeit of forfeits) {
    const key = `${forfeit.name}\n${forfeit.note}`;
    const group = groups.get(key) ?? [];
    group.push(forfeit);
    groups.set(key, group);
  }
  return [...groups.values()].map((group) => {
    const [{ name, note }] = group as [Forfeit];
    const games = group
      .slice(0, GAMES_NAMED)
      .map(
        ({ seedIndex, side, against }) =>
          `seed ${seedIndex}${side === 'player' ? '' : ` as ${side}`} against ${against}`,
      );
    if (group.length > GAMES_NAMED) games.push('…');
    const count = group.length === 1 ? '1 game' : `${group.length} games`;
    const heading = escapeControls(`${name} forfeited ${count} (${games.join(', ')}):`);
    return `${heading}\n${indent(escapeLines(note))}`;
  });
}

/** @param entryId whose forfeits to read. Default: everybody's. */
export async function forfeitsOnServer(
  api: Client,
  id: string,
  entryId?: string,
): Promise<Forfeit[]> {
  const forfeits: Forfeit[] = [];
  for await (const { players, seedIndex, endReason, note } of gamesOf(api, id, entryId)) {
    if (!isForfeit(endReason)) continue;
    const why =
      note ?? (endReason === 'timeout' ? 'The bot ran out of time.' : 'The bot resigned.');
    for (const [seat, { name, side, result, entryId: own, note: ownNote }] of players.entries()) {
      if (result !== 'loss' || own !== (entryId ?? own)) continue;
      forfeits.push({
        name,
        note: ownNote ?? why,
        seedIndex,
        side,
        against: players[1 - seat]?.name ?? '',
      });
    }
  }
  return forfeits;
}

async function* gamesOf(
  api: Client,
  id: string,
  entryId?: string,
): AsyncGenerator<Schemas['TournamentGame']> {
  let cursor: string | undefined;
  do {
    const params = { path: { id }, query: { entryId, cursor, limit: PAGE } };
    const page = await bodyOf(api.GET('/v1/tournaments/{id}/games', { params }));
    yield* page.items;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}
