import type { Contest } from '../engine/contest.js';
import type { GameTypes, Position } from '../engine/definition.js';
import type { Match } from '../engine/match.js';
import { MAX_TURN_REPORTS, type Report, toReport } from '../engine/report.js';
import { hiddenSeedOf } from '../engine/seed.js';
import { JsonObject } from './json-object.js';
import type { Line } from './line.js';
import { contestOf } from './tournament.js';

const HIDDEN_SEED = hiddenSeedOf({});

export interface Shown extends Pick<Line, 'game' | 'prompt' | 'reports'> {
  /** How well the side stands in that view. */
  progress: number;
}

export interface GameIds {
  id: string;
  tournamentId?: string;
}

/** What a server would show one seat of a tournament's game, for a match that is only in memory. */
export class SeatView {
  /** Writing all of a view takes longer than playing a move, and most of it stays the same. */
  private readonly game = new JsonObject();
  /** The match, with no seed in its setup. */
  private readonly position: Position<GameTypes>;
  private readonly turns: Contest<GameTypes>['turns'];
  private readonly reports: Report[] = [];
  private seq = 0;
  /** Writing out a time is slow, and a quick bot has several turns in a millisecond. */
  private updatedAt = 0;

  /** @param nameOf gives the name of a side's bot */
  constructor(
    private readonly match: Match,
    private readonly side: string,
    { id, tournamentId }: GameIds,
    nameOf: (side: string) => string | undefined,
  ) {
    const { start, state, seats, clockState } = match;
    this.position = { start: { ...start, ...hiddenSeedOf(start) }, state, seats, clockState };
    this.turns = contestOf({ game: match.game.name, seat: side }).turns;
    const now = new Date().toISOString();
    this.game.assign({
      id,
      name: start.setup.name,
      version: 1,
      createdAt: now,
      updatedAt: now,
      players: seats.map(({ side, kind }) => ({ side, kind, name: nameOf(side) ?? null })),
      origin: { kind: 'new' },
      tournamentId,
      watchKey: '',
      rulesVersion: start.rulesVersion,
    });
  }

  addReport(report: ReturnType<Match['takeReports']>[number]): void {
    this.reports.push(toReport({ ...report, seq: ++this.seq, time: Date.now() }));
  }

  /** The game as it stands, and the reports since the last turn. */
  takeTurn(version: number, dueAt: number | null): Shown {
    const { match, turns } = this;
    const { clockState, at } = match;
    const view = match.game.view(this.position, this.side);
    const now = Date.now();
    if (now !== this.updatedAt) this.game.assign({ updatedAt: new Date(now).toISOString() });
    this.updatedAt = now;
    const game = this.game
      .assign({ version })
      .assign(view)
      .assign(match.game.viewClock?.({ clockState, at, dueAt }, 0))
      .assign(HIDDEN_SEED)
      .toString();
    const reports = this.reports.splice(0).slice(-MAX_TURN_REPORTS);
    return { game, prompt: turns.promptOf?.(view), reports, progress: turns.progressOf(view) };
  }
}
