import { bodyOf, type Client, type Schemas } from '../../client/index.js';
import { escapeControls } from '../../engine/escape-controls.js';
import { escapeLines, indent } from './status-line.js';

const PAGE = 500;

type Game = Schemas['TournamentGame'];

/** Says why games were forfeited. Those of one bot with the same note are listed together. */
export async function forfeitReports(api: Client, id: string, entryId?: string): Promise<string[]> {
  const groups = new Map<string, { name: string; note: string; games: string[] }>();
  for await (const { players, seedIndex, endReason, note } of gamesOf(api, id, entryId)) {
    const loser = players.find(({ result }) => result === 'loss');
    const isForfeit = endReason === 'resigned' || endReason === 'timeout';
    if (!isForfeit || !loser || (entryId && loser.entryId !== entryId)) continue;

    const why =
      note ?? (endReason === 'timeout' ? 'The bot ran out of time.' : 'The bot resigned.');
    const key = `${loser.name}\n${why}`;
    const group = groups.get(key) ?? { name: loser.name, note: why, games: [] };
    groups.set(key, group);
    const side = loser.side === 'player' ? '' : ` as ${loser.side}`;
    const winner = players.find((player) => player !== loser)?.name ?? '';
    group.games.push(`seed ${seedIndex}${side} against ${winner}`);
  }
  return [...groups.values()].map(({ name, note, games }) => {
    const count = games.length === 1 ? '1 game' : `${games.length} games`;
    const heading = escapeControls(`${name} forfeited ${count} (${games.join(', ')}):`);
    return `${heading}\n${indent(escapeLines(note))}`;
  });
}

async function* gamesOf(api: Client, id: string, entryId?: string): AsyncGenerator<Game> {
  let cursor: string | undefined;
  do {
    const params = { path: { id }, query: { entryId, cursor, limit: PAGE } };
    const page = await bodyOf(api.GET('/v1/tournaments/{id}/games', { params }));
    yield* page.items;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}
