import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { countGames, type Fixture, fixtureKey, roundsOf } from '../../contest/schedule.js';
import { computeStandings } from '../../contest/standings/compute-standings.js';
import type { Finished } from '../../contest/standings/scoring.js';
import type { AttemptResult, Standings } from '../../contest/standings/standings.dto.js';
import type { TournamentState } from '../../contest/tournament.js';
import { groupBy } from '../../engine/group-by.js';
import { Database } from '../database/database.js';
import type { Caller } from '../runtime/caller.js';
import type { RequestContext } from '../runtime/request-context.js';
import { Scheduler } from '../runtime/scheduler.js';
import { detailsOf, entriesInOrder, nameOf, seesAllNames, type Visit } from './access.js';
import { deadlineOf, isOverFor } from './deadlines.js';
import type { MatchRow } from './entities/match.entity.js';
import { Asking } from './play/asking.js';
import { type Entrant, firstRoundOf, type Tournament } from './tournament.js';
import { TournamentStore } from './tournament-store.js';

const ROWS_PER_READ = 1000;
const CACHED_CELLS = 200_000;
const RESULT = `"gameId", "entryId", opponent, round, outcome, score, "secondScore", "endReason",
  "playedPart", "playedShare", "entryMs", "entryTurns", "opponentMs", "opponentTurns"`;

const NEVER_STARTED: Standings = {
  items: [],
  comparisons: [],
  caveat: 'The tournament was never started, so nobody is marked.',
};

@Injectable()
export class StandingsService {
  /** A whole class may follow one tournament, so its standings are kept until it changes. */
  private readonly latest = new LRUCache<string, { state: string; standings: Standings }>({
    maxSize: CACHED_CELLS,
    sizeCalculation: ({ standings: { items } }) =>
      items.reduce(
        (sum, { against, history = [] }) => sum + against.length + history.length + 5,
        5,
      ),
  });

  constructor(
    private readonly database: Database,
    private readonly scheduler: Scheduler,
    private readonly store: TournamentStore,
    private readonly asking: Asking,
  ) {}

  async get(id: string, context: RequestContext, inviteCode?: string): Promise<Standings> {
    return this.of(await this.store.visit(id, context, inviteCode), context);
  }

  async of(visit: Visit, caller: Caller): Promise<Standings> {
    const { tournament } = visit;
    if (!tournament.hasStarted && isOverFor(tournament)) return NEVER_STARTED;
    // Ties are in the order of the entries, which is another for those who see labels.
    const key = `${tournament.id} ${String(seesAllNames(visit))}`;
    const state = [tournament.version, tournament.phase, tournament.gamesFinished].join();
    let cached = this.latest.get(key);
    if (cached?.state !== state) {
      cached = { state, standings: await this.compute(visit, caller) };
      this.latest.set(key, cached);
    }
    return shownTo(visit, cached.standings);
  }

  /** What the scoring needs to know of the tournament now. */
  async stateOf(visit: Visit): Promise<TournamentState> {
    const { tournament } = visit;
    const periods = await this.asking.readPeriods(tournament);
    const entries = entriesInOrder(visit).map((entry) => ({
      ...entry,
      endedAt: isOverFor(tournament, entry) ? deadlineOf(tournament, entry) : undefined,
      asked: periods.get(entry.id),
    }));
    return { ...tournament, entries, voided: await this.readVoided(tournament) };
  }

  private async readVoided({ id, setup }: Tournament): Promise<Set<string> | undefined> {
    if (setup.format !== 'round-robin') return undefined;
    const rows = await this.database.read<Fixture[]>(
      (manager) => manager.sql`
        SELECT "entryId", opponent, round FROM tournament_matches
        WHERE "tournamentId" = ${id} AND status IN ('voiding', 'void')`,
    );
    return new Set(rows.map(fixtureKey));
  }

  private async compute(visit: Visit, caller: Caller): Promise<Standings> {
    const { tournament } = visit;
    const { setup, entries, attempts } = tournament;
    const latest = groupBy(await this.readFinished(tournament, caller), (row) => row.entryId);
    const leftOf = ({ id }: Entrant) => countGames(setup, 1) - (latest.get(id)?.length ?? 0);
    // These are in the middle of a later attempt, so they are shown with the one before.
    const retrying = entries.filter(
      (entry) => entry.attempt > 1 && leftOf(entry) > 0 && !isOverFor(tournament, entry),
    );
    const matches: Finished[] = [];
    for (const entry of entries) {
      const isRetrying = retrying.includes(entry);
      const rows = isRetrying ? await this.readPrevious(tournament, entry) : latest.get(entry.id);
      for (const row of rows ?? []) matches.push({ ...row, round: row.round % roundsOf(setup) });
    }

    const steps = computeStandings(await this.stateOf(visit), matches);
    const standings = await this.scheduler.runSteps(steps, caller);
    for (const item of attempts > 1 ? standings.items : []) {
      const entry = entries.find(({ id }) => id === item.entryId);
      if (!entry) continue;
      const isRetrying = retrying.includes(entry);
      item.attempt = entry.attempt - Number(isRetrying);
      item.history = (JSON.parse(entry.history) as AttemptResult[]).slice(0, item.attempt - 1);
      if (isRetrying) item.remaining = leftOf(entry);
    }
    return standings;
  }

  private async readFinished({ id }: Tournament, caller: Caller): Promise<Finished[]> {
    const matches: MatchRow[] = [];
    for (;;) {
      await this.scheduler.yieldToOthers(caller);
      const rows = await this.database.read<MatchRow[]>(
        (manager) => manager.sql`
          SELECT ${() => RESULT} FROM tournament_matches
          WHERE "tournamentId" = ${id} AND status = 'finished'
            AND "gameId" > ${matches.at(-1)?.gameId ?? ''}
          ORDER BY "gameId" LIMIT ${ROWS_PER_READ}`,
      );
      matches.push(...rows);
      if (rows.length < ROWS_PER_READ) return matches;
    }
  }

  private readPrevious(tournament: Tournament, { id, attempt }: Entrant): Promise<Finished[]> {
    const [from, to] = [firstRoundOf(tournament, attempt - 1), firstRoundOf(tournament, attempt)];
    return this.database.read<MatchRow[]>(
      (manager) => manager.sql`
        SELECT ${() => RESULT} FROM tournament_matches
        WHERE "entryId" = ${id} AND round >= ${from} AND round < ${to} AND "voidedAt" = 0`,
    );
  }
}

/** Puts in the names, labels and details that this caller may see. */
function shownTo(visit: Visit, standings: Standings): Standings {
  const entries = new Map<unknown, Entrant>(visit.tournament.entries.map((one) => [one.id, one]));
  const named = <Row extends { entryId: string | null; name: string }>(row: Row): Row => {
    const entry = entries.get(row.entryId);
    return entry ? { ...row, name: nameOf(visit, entry) } : row;
  };
  const items = standings.items.map((item) => {
    const entry = entries.get(item.entryId);
    const against = seesAllNames(visit) ? item.against : item.against.map(named);
    return { ...named(item), against, ...(entry && detailsOf(visit, entry)) };
  });
  return { ...standings, items };
}
