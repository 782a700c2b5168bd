import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { GameDefinition, GameTypes } from '../../../engine/definition.js';
import { MAX_TURN_REPORTS, type Report } from '../../../engine/report.js';
import { timersOf } from '../../../engine/turn-timers.js';
import type { RequestContext } from '../../runtime/request-context.js';
import { Feed } from '../../saves/feed/feed.js';
import type { Game, HistoricalView, Seat, Viewer } from '../../saves/game.js';
import { GameClock } from '../../saves/game-clock.js';
import { viewGame } from '../../saves/game-view.js';
import { Draft } from '../../saves/store/draft.js';
import { TurnDelays } from '../../saves/store/turn-delays.js';
import type { TournamentTurn } from '../dto/turns.dto.js';

const REMEMBERED_REPORTS = 100_000;

/** A turn that is ready to be given. Its `msLeft` is worked out only then. */
export interface ReadyTurn {
  turn: Omit<TournamentTurn, 'msLeft'>;
  game: HistoricalView<GameTypes>;
  seat: Seat;
  deadline: number;
}

/** Makes the turns that entrants are given, and remembers which ones this server has given. */
@Injectable()
export class TurnDealer {
  private readonly given = new LRUCache<string, Pick<TournamentTurn, 'at' | 'reports'>>({
    maxSize: REMEMBERED_REPORTS,
    sizeCalculation: ({ reports }) => reports.length + 1,
  });

  constructor(
    private readonly feed: Feed,
    private readonly clock: GameClock,
    private readonly delays: TurnDelays,
  ) {}

  /** The seat's turn, if the game waits for it. Call it in the game's queue. */
  async turnOf(
    kind: GameDefinition,
    game: Game<GameTypes>,
    viewer: Viewer<GameTypes>,
  ): Promise<ReadyTurn | undefined> {
    const { seat } = viewer;
    const { record, head } = game;
    const deadline = deadlineOf(game, seat);
    if (deadline === undefined) return undefined;
    const reports = this.findGivenTurn(game, seat)?.reports ?? (await this.reportsFor(game, seat));
    const turn = { gameId: record.id, at: head.at, game: viewGame(kind, game, viewer), reports };
    return { turn, game: { record, head }, seat, deadline };
  }

  /** Call it just before the response is sent, since the entrant's time counts from here. */
  give({ turn, game, seat, deadline }: ReadyTurn, context: RequestContext): TournamentTurn {
    const { gameId, at, ...shown } = turn;
    this.given.set(`${gameId} ${context.me.id}`, { at, reports: turn.reports });
    this.delays.noteShown(game, seat, context);
    const msLeft = deadline + this.delays.of(game, seat) - this.clock.now();
    return { gameId, at, msLeft: Math.max(0, Math.round(msLeft)), ...shown };
  }

  hasNewTurn(game: Game<GameTypes>, seat: Seat): boolean {
    return deadlineOf(game, seat) !== undefined && !this.findGivenTurn(game, seat);
  }

  /** Forgets the given turn, so that after a refused answer a wait returns that turn at once. */
  noteAnswered(playerId: string, gameId: string): void {
    this.given.delete(`${gameId} ${playerId}`);
  }

  private findGivenTurn({ record, head }: Game<GameTypes>, seat: Seat) {
    const turn = this.given.get(`${record.id} ${String(seat.playerId)}`);
    return turn?.at === head.at ? turn : undefined;
  }

  /** Reports that were saved a moment ago are taken from the draft, so most turns need no query. */
  private reportsFor(game: Game<GameTypes>, seat: Seat): Promise<Report[]> {
    const after = Math.max(seat.answeredSeq ?? 0, seat.reports - MAX_TURN_REPORTS);
    const justSaved = game instanceof Draft ? game.reports : [];
    const selection = { after, upTo: seat.reports, limit: MAX_TURN_REPORTS, justSaved };
    return this.feed.select(game.record.id, seat, selection);
  }
}

/** When the seat forfeits, in `GameClock` time. It is undefined unless the seat has a turn to play. */
function deadlineOf({ head }: Game<GameTypes>, { side, forfeit }: Seat): number | undefined {
  const timers = timersOf(head);
  return !forfeit && timers?.running.includes(side) ? timers.deadlineOf(side) : undefined;
}
