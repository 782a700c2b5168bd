// These queries run on every call for turns, so they are plain SQL.
import type { EntityManager } from 'typeorm';
import {
  pairKey,
  pairsWith,
  roundsOf,
  type Fixture,
  type Pair,
} from '../../../contest/schedule.js';
import { hasTimeLeft } from '../deadlines.js';
import type { EntryRow } from '../entities/entry.entity.js';
import { entryOf, firstRoundOf, type Tournament } from '../tournament.js';

/** The entrants who are asking, by entry id, with how many games each wants under way. */
export type GamesWanted = Map<string, number>;

export interface Progress {
  /** The ids of the entrant's games that have begun and not ended, oldest first. */
  underWay: string[];
  unbegun: number;
}

interface Playing extends Pair {
  /** The ids of the pair's games that are under way, with commas between them. */
  playing: string | null;
}

interface Begun extends Playing {
  count: number;
  lastRound: number;
}

/** What a new game takes from its entries. */
export const PLANNED_WITH = ['playerId', 'name', 'luck', 'attempt'] as const;

/** How an entry stands, and how many of its games are under way. It is undefined if the entry is gone. */
export async function readEntryState(manager: EntityManager, entryId: string) {
  const rows: (Pick<EntryRow, (typeof PLANNED_WITH)[number]> & { underWay: number })[] =
    await manager.sql`
    SELECT "playerId", name, luck, attempt, (
      SELECT count(*) FROM tournament_matches
      WHERE status = 'playing' AND ("entryId" = ${entryId} OR opponent = ${entryId})
    ) AS "underWay" FROM tournament_entries WHERE id = ${entryId}`;
  return rows[0];
}

export async function readProgress(
  manager: EntityManager,
  tournament: Tournament,
  entryId: string,
): Promise<Progress> {
  const pairs = await readPairs(manager, tournament, entryId);
  const rounds = roundsOf(tournament.setup);
  const open = pairs.filter((pair) => hasTimeLeft(tournament, pair));
  return {
    underWay: pairs.flatMap(({ playing }) => playing?.split(',') ?? []).sort(),
    unbegun: open.reduce((sum, { count }) => sum + rounds - count, 0),
  };
}

/**
 * The games that an entrant can begin now. The pair that has begun the fewest goes first, so that
 * the standings fill evenly, seed by seed.
 */
export async function nextFixtures(
  manager: EntityManager,
  tournament: Tournament,
  entryId: string,
  limits: GamesWanted,
): Promise<Fixture[]> {
  const pairs = await readPairs(manager, tournament, entryId);
  // In a gauntlet only the entrant's own games take up room.
  const isGauntlet = tournament.setup.format === 'gauntlet';
  const room = roomOf(
    tournament,
    limits,
    isGauntlet ? pairs : await readAllPlaying(manager, tournament),
  );
  const hasRoom = (id: string) => (room.get(id) ?? 0) > 0;
  const canBegin = (pair: Pair) => hasRoom(pair.entryId) && hasRoom(pair.opponent);
  const queues: { pair: Pair; rounds: number[] }[] = [];
  for (const begun of pairs.filter((pair) => canBegin(pair) && hasTimeLeft(tournament, pair))) {
    const pair = { entryId: begun.entryId, opponent: begun.opponent };
    queues.push({ pair, rounds: await unbegunRounds(manager, tournament, begun) });
  }

  const fixtures: Fixture[] = [];
  for (;;) {
    const open = queues.filter(({ pair }) => canBegin(pair));
    const [next] = open.sort((a, b) => b.rounds.length - a.rounds.length);
    const round = next?.rounds.shift();
    if (!next || round === undefined) return fixtures;
    fixtures.push({ ...next.pair, round });
    takePlaces(room, next.pair, 1);
  }
}

/** How many more games each entrant who is asking can begin. A built-in opponent has no limit. */
function roomOf({ setup }: Tournament, limits: GamesWanted, pairs: Playing[]) {
  const room = new Map(limits);
  for (const name of setup.opponents) room.set(name, Infinity);
  for (const pair of pairs) takePlaces(room, pair, pair.playing?.split(',').length ?? 0);
  return room;
}

function takePlaces(room: Map<string, number>, { entryId, opponent }: Pair, games: number): void {
  for (const id of [entryId, opponent]) room.set(id, (room.get(id) ?? 0) - games);
}

function readAllPlaying(manager: EntityManager, { id }: Tournament): Promise<Playing[]> {
  return manager.sql`
    SELECT "entryId", opponent, "gameId" AS playing FROM tournament_matches
    WHERE "tournamentId" = ${id} AND status = 'playing'`;
}

const firstRoundFor = (tournament: Tournament, entryId: string): number =>
  firstRoundOf(tournament, entryOf(tournament, entryId)?.attempt ?? 1);

/** Each of the entrant's pairs, with the games that it has begun in this attempt. */
async function readPairs(manager: EntityManager, tournament: Tournament, entryId: string) {
  const rows: Begun[] = await manager.sql`
    SELECT "entryId", opponent, count(*) AS count, max(round) AS "lastRound",
      string_agg("gameId", ',') FILTER (WHERE status = 'playing') AS playing
    FROM tournament_matches WHERE ("entryId" = ${entryId} OR opponent = ${entryId})
      AND round >= ${firstRoundFor(tournament, entryId)} AND "voidedAt" = 0
    GROUP BY "entryId", opponent`;
  const byPair = new Map(rows.map((row) => [pairKey(row), row]));
  return pairsWith(tournament, entryId).map(
    (pair): Begun =>
      byPair.get(pairKey(pair)) ?? { ...pair, count: 0, lastRound: -1, playing: null },
  );
}

async function unbegunRounds(manager: EntityManager, tournament: Tournament, begun: Begun) {
  const first = firstRoundFor(tournament, begun.entryId);
  const all = Array.from({ length: roundsOf(tournament.setup) }, (_, index) => first + index);
  // Rounds begin in order, so there is a gap only where a commit has failed or a game is void.
  if (begun.count === 0 || first + begun.count === begun.lastRound + 1)
    return all.slice(begun.count);
  const rows: Fixture[] = await manager.sql`
    SELECT round FROM tournament_matches
    WHERE "entryId" = ${begun.entryId} AND opponent = ${begun.opponent} AND "voidedAt" = 0`;
  const taken = new Set(rows.map(({ round }) => round));
  return all.filter((round) => !taken.has(round));
}
