import { bodyOf, type Client, type Schemas } from '../client/index.js';
import type { TurnSummary, TurnTally } from './turn-tally.js';

const PAGE = 500;

/** One side of a game. It has a `TurnSummary` if its bot was run from here. */
export type Player = Schemas['TournamentPlayer'] & Partial<TurnSummary>;

/** A game as a server lists it. In a run's folder it has a file too. */
export interface PlayedGame extends Omit<
  Schemas['TournamentGame'],
  'players' | 'attempt' | 'counts'
> {
  players: Player[];
  file?: string;
}

/** The tallies of the games that one bot has played from here, by the games' ids. */
export type Tallies = Map<string, TurnTally>;

/**
 * @param tallies those of each bot, by its name
 * @param entryId whose games to read. Default: everybody's.
 */
export async function gamesOnServer(
  api: Client,
  id: string,
  tallies: Map<string, Tallies>,
  entryId?: string,
): Promise<PlayedGame[]> {
  const games: PlayedGame[] = [];
  let cursor: string | undefined;
  do {
    const params = { path: { id }, query: { entryId, cursor, limit: PAGE } };
    const page = await bodyOf(api.GET('/v1/tournaments/{id}/games', { params }));
    // A run in memory has no attempts or void games, and its results must read the same.
    for (const { attempt, counts, reason, ...game } of page.items) {
      const tallyOf = ({ name }: Player) => tallies.get(name)?.get(game.gameId ?? '');
      const players = game.players.map((player) => ({
        ...player,
        ...tallyOf(player)?.summarise(game.endReason),
      }));
      games.push({ ...game, players });
    }
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return games;
}
