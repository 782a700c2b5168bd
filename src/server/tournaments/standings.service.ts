import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { computeStandings } from '../../contest/standings/compute-standings.js';
import type { Finished } from '../../contest/standings/scoring.js';
import type { Standings } from '../../contest/standings/standings.dto.js';
import { Database } from '../database/database.js';
import type { Caller } from '../runtime/caller.js';
import type { RequestContext } from '../runtime/request-context.js';
import { Scheduler } from '../runtime/scheduler.js';
import type { MatchRow } from './entities/match.entity.js';
import { TournamentStore } from './tournament-store.js';

const ROWS_PER_READ = 1000;
const CACHED_CELLS = 200_000;

@Injectable()
export class StandingsService {
  /** A whole class may follow one tournament, so its standings are kept until it changes. */
  private readonly latest = new LRUCache<string, { state: string; standings: Standings }>({
    maxSize: CACHED_CELLS,
    sizeCalculation: ({ standings: { items } }) =>
      items.reduce((cells, { against }) => cells + against.length + 5, 5),
  });

  constructor(
    private readonly database: Database,
    private readonly scheduler: Scheduler,
    private readonly store: TournamentStore,
  ) {}

  async get(id: string, context: RequestContext, inviteCode?: string): Promise<Standings> {
    const { tournament } = await this.store.visit(id, context, inviteCode);
    const state = [tournament.version, tournament.phase, tournament.gamesFinished].join();
    const cached = this.latest.get(id);
    if (cached?.state === state) return cached.standings;

    const matches = await this.readFinished(id, context);
    const standings = await this.scheduler.runSteps(computeStandings(tournament, matches), context);
    this.latest.set(id, { state, standings });
    return standings;
  }

  private async readFinished(id: string, caller: Caller): Promise<Finished[]> {
    const matches: MatchRow[] = [];
    for (;;) {
      await this.scheduler.yieldToOthers(caller);
      const rows = await this.database.read<MatchRow[]>(
        (manager) => manager.sql`
          SELECT "gameId", "entryId", opponent, round, outcome, score, "secondScore", "endReason",
            "playedPart", "playedShare", "entryMs", "entryTurns", "opponentMs", "opponentTurns"
          FROM tournament_matches
          WHERE "tournamentId" = ${id} AND status = 'finished'
            AND "gameId" > ${matches.at(-1)?.gameId ?? ''}
          ORDER BY "gameId" LIMIT ${ROWS_PER_READ}`,
      );
      matches.push(...rows);
      if (rows.length < ROWS_PER_READ) return matches;
    }
  }
}
