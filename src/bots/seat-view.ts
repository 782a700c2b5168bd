import type { Match } from '../engine/match.js';
import { MAX_TURN_REPORTS, type Report, toReport } from '../engine/report.js';
import { hiddenSeedOf } from '../engine/seed.js';
import { timersOf } from '../engine/turn-timers.js';

export interface GameIds {
  id: string;
  tournamentId?: string;
}

/** What a server would show one seat of a tournament's game, for a match that is only in memory. */
export class SeatView {
  /** Each turn's fields are written over the last turn's, since a new object would cost more than a move. */
  private readonly game: Record<string, unknown>;
  private readonly hiddenSeed: object;
  private readonly reports: Report[] = [];
  private seq = 0;

  /** @param names those of the bots, by their sides */
  constructor(
    private readonly match: Match,
    private readonly side: string,
    { id, tournamentId }: GameIds,
    names: (side: string) => string | undefined,
  ) {
    const { setup, rulesVersion } = match.start;
    const now = new Date().toISOString();
    const players = match.seats.map(({ side, kind }) => ({
      side,
      kind,
      name: names(side) ?? null,
    }));
    const view = match.game.view(match, side);
    this.hiddenSeed = hiddenSeedOf(view);
    this.game = {
      ...{ id, name: setup.name, version: 1, createdAt: now, updatedAt: now, players },
      ...{ origin: { kind: 'new' }, tournamentId, watchKey: '', rulesVersion },
      ...view,
    };
  }

  addReport(report: ReturnType<Match['takeReports']>[number]): void {
    this.reports.push(toReport({ ...report, seq: ++this.seq, time: Date.now() }));
  }

  /** The game as it stands, and the reports since the last turn. The next call changes that `game`. */
  takeTurn(version: number): { game: object; reports: Report[] } {
    const { match, game } = this;
    const { clockState, at } = match;
    const clock = match.game.viewClock?.({ clockState, at, dueAt: timersOf(match)!.dueAt }, 0);
    game.version = version;
    game.updatedAt = new Date().toISOString();
    Object.assign(game, match.game.view(match, this.side), clock, this.hiddenSeed);
    return { game, reports: this.reports.splice(0).slice(-MAX_TURN_REPORTS) };
  }
}
