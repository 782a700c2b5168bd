import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { describeGame } from '../../contest/describe-game.js';
import {
  allPairs,
  type Fixture,
  involves,
  type Pair,
  pairKey,
  roundsOf,
} from '../../contest/schedule.js';
import { Cursors } from '../database/cursors.js';
import { Database } from '../database/database.js';
import { Problem } from '../errors/problem.js';
import type { RequestContext } from '../runtime/request-context.js';
import type {
  TournamentGame,
  TournamentGamePage,
  TournamentGameQuery,
} from './dto/tournament-game.dto.js';
import { MatchRow } from './entities/match.entity.js';
import { statusOf, type Visit } from './tournament.js';
import { TournamentStore } from './tournament-store.js';

const cursors = new Cursors('tournament-games', (key) => /^[\w-]+\/[\w-]+\/\d{4}$/.test(key));

/** These keys sort by pair, and then by round. */
const keyOf = (fixture: Fixture) => `${pairKey(fixture)}/${String(fixture.round).padStart(4, '0')}`;

/** Lists a tournament's games, begun or not. */
@Injectable()
export class TournamentGamesService {
  constructor(
    private readonly database: Database,
    private readonly store: TournamentStore,
  ) {}

  async list(
    id: string,
    context: RequestContext,
    { entryId, limit, cursor }: TournamentGameQuery,
  ): Promise<TournamentGamePage> {
    const visit = await this.store.visit(id, context);
    const pairs = visiblePairs(visit).filter((pair) => !entryId || involves(pair, entryId));
    const rounds = roundsOf(visit.tournament.setup);
    const found = fixturesAfter(pairs, rounds, cursors.read(cursor) ?? '', limit + 1);
    const { items, nextCursor } = cursors.page(found, limit, keyOf);

    const matches = await this.matchesOf(items);
    const view = (fixture: Fixture) => viewGame(visit, fixture, matches.get(keyOf(fixture)));
    return { items: items.map(view), nextCursor };
  }

  private async matchesOf(fixtures: Fixture[]): Promise<Map<string, MatchRow>> {
    if (fixtures.length === 0) return new Map();
    const anyOf = (values: unknown[]) => In([...new Set(values)]);
    const where = {
      entryId: anyOf(fixtures.map(({ entryId }) => entryId)),
      opponent: anyOf(fixtures.map(({ opponent }) => opponent)),
      round: anyOf(fixtures.map(({ round }) => round)),
    };
    const rows = await this.database.read((manager) => manager.findBy(MatchRow, where));
    return new Map(rows.map((row) => [keyOf(row), row]));
  }
}

function visiblePairs({ tournament, isOrganiser, entry }: Visit): Pair[] {
  const pairs = allPairs(tournament);
  if (isOrganiser || statusOf(tournament) === 'finished') return pairs;
  if (entry) return pairs.filter((pair) => involves(pair, entry.id));
  throw new Problem('locked-until-end', 'until the end, a spectator sees only the standings');
}

function fixturesAfter(pairs: Pair[], rounds: number, after: string, count: number): Fixture[] {
  const found: Fixture[] = [];
  const later = pairs
    .map((pair) => ({ pair, lastKey: keyOf({ ...pair, round: rounds - 1 }) }))
    .filter(({ lastKey }) => lastKey > after)
    .sort((a, b) => (a.lastKey < b.lastKey ? -1 : 1));
  for (const { pair } of later) {
    for (let round = 0; round < rounds; round++) {
      const fixture = { ...pair, round };
      if (keyOf(fixture) > after && found.push(fixture) === count) return found;
    }
  }
  return found;
}

function viewGame(visit: Visit, fixture: Fixture, match?: MatchRow): TournamentGame {
  const { tournament, isOrganiser, entry } = visit;
  // A note has the end of a bot's log, so an organiser who plays in the game sees only their own.
  const seesBoth = isOrganiser && !(entry && involves(fixture, entry.id));
  const noteOf = (id: string, note?: string) => (seesBoth || entry?.id === id ? note : undefined);
  const notes = [
    noteOf(fixture.entryId, match?.notes.entry),
    noteOf(fixture.opponent, match?.notes.opponent),
  ];
  return {
    ...describeGame(tournament, fixture, match ?? {}, notes),
    status: match?.status ?? (statusOf(tournament) === 'finished' ? 'unplayed' : 'pending'),
    gameId: match?.gameId,
    watchKey: match?.status === 'finished' ? match.watchKey : undefined,
  };
}
