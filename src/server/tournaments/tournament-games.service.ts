import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import {
  allPairs,
  type Fixture,
  fixtureKey,
  involves,
  type Pair,
  roundsOf,
} from '../../contest/schedule.js';
import { groupBy } from '../../engine/group-by.js';
import { Cursors } from '../database/cursors.js';
import { Database } from '../database/database.js';
import type { RequestContext } from '../runtime/request-context.js';
import { listedPairs, nameOf, seesAllNames, type Visit } from './access.js';
import type { TournamentGamePage, TournamentGameQuery } from './dto/tournament-game.dto.js';
import { MatchRow } from './entities/match.entity.js';
import { StandingsService } from './standings.service.js';
import { existingEntry, firstRoundOf } from './tournament.js';
import { TournamentStore } from './tournament-store.js';
import { viewGame } from './view-game.js';

const cursors = new Cursors('tournament-games', (key) => /^[\w/-]{1,140}$/.test(key));

/** Keys sort by pair, then by round, and then by when a game became void. */
type Listed = Fixture & { key: string; match?: MatchRow };
/** It ends the key of a game that is not void, and sorts after any time. */
const VALID = 'z';

const padded = (number: number, digits: number) => String(number).padStart(digits, '0');
const byKey = (a: { key: string }, b: { key: string }) => (a.key < b.key ? -1 : 1);

/** Lists a tournament's games, begun or not. */
@Injectable()
export class TournamentGamesService {
  constructor(
    private readonly database: Database,
    private readonly store: TournamentStore,
    private readonly standings: StandingsService,
  ) {}

  async list(
    id: string,
    context: RequestContext,
    query: TournamentGameQuery,
  ): Promise<TournamentGamePage> {
    const visit = await this.store.visit(id, context);
    const after = cursors.read(query.cursor) ?? '';
    const games = query.gameId
      ? await this.findGame(visit, query.gameId)
      : await this.withMatches(fixturesAfter(visit, query, after));
    const later = games.filter(({ key }) => key > after).sort(byKey);
    const { items, nextCursor } = cursors.page(later, query.limit, ({ key }) => key);

    const state = await this.standings.stateOf(visit);
    const entries = state.entries.map((entry) => ({
      ...entry,
      name: nameOf(visit, existingEntry(visit.tournament, entry.id)),
    }));
    const view = ({ key, match, ...fixture }: Listed) =>
      viewGame(visit, { ...state, entries }, fixture, match);
    return { items: items.map(view), nextCursor };
  }

  private async findGame(visit: Visit, gameId: string): Promise<Listed[]> {
    const match = await this.store.findMatch(visit.tournament.id, gameId);
    const [listed] = listedPairs(visit, match && match.status !== 'removed' ? [match] : []);
    return listed ? [{ ...listed, key: VALID, match: listed }] : [];
  }

  /** Gives each fixture its match, if it has begun, and adds its void games. */
  private async withMatches(fixtures: Listed[]): Promise<Listed[]> {
    if (fixtures.length === 0) return [];
    const anyOf = (field: keyof Fixture) => In([...new Set(fixtures.map((one) => one[field]))]);
    const where = { entryId: anyOf('entryId'), opponent: anyOf('opponent'), round: anyOf('round') };
    const rows = await this.database.read((manager) => manager.findBy(MatchRow, where));
    const byFixture = groupBy(rows, fixtureKey);
    return fixtures.flatMap((fixture) => {
      const matches: MatchRow[] = byFixture.get(fixtureKey(fixture)) ?? [];
      const voided = matches
        .filter(({ voidedAt }) => voidedAt > 0)
        .map((match) => ({
          ...fixture,
          match,
          key: fixture.key.slice(0, -1) + String(match.voidedAt),
        }));
      return [...voided, { ...fixture, match: matches.find(({ voidedAt }) => voidedAt === 0) }];
    });
  }
}

/** The first fixtures with a key after the given one: one more than fit on the page. */
function fixturesAfter(visit: Visit, query: TournamentGameQuery, after: string): Listed[] {
  const { tournament } = visit;
  const entries = new Map(tournament.entries.map((entry) => [entry.id, entry]));
  // Whoever sees labels must not learn the order of the roster.
  const positionOf = (id: string) =>
    seesAllNames(visit) ? (entries.get(id)?.position ?? 999_999) : 0;
  const prefixOf = ({ entryId, opponent }: Pair) =>
    [entryId, opponent].map((id) => `${padded(positionOf(id), 6)}${id}/`).join('');
  const pairs = listedPairs(visit, allPairs(tournament))
    .filter((pair) => !query.entryId || involves(pair, query.entryId))
    .map((pair) => ({ ...pair, key: prefixOf(pair) }))
    .filter(({ key }) => key + VALID > after);

  const found: Listed[] = [];
  for (const pair of pairs.sort(byKey)) {
    const latest = entries.get(pair.entryId)?.attempt ?? 1;
    const { attempt = latest } = query;
    if (attempt > latest) continue;
    const first = firstRoundOf(tournament, attempt);
    for (let round = first; round < first + roundsOf(tournament.setup); round++) {
      const key = `${pair.key}${padded(round, 7)}/${VALID}`;
      if (key > after && found.push({ ...pair, round, key }) > query.limit) return found;
    }
  }
  return found;
}
