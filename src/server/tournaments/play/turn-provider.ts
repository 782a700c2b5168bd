import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { contestOf } from '../../../contest/tournament.js';
import { type GameDefinition, type GameTypes, turnOf } from '../../../engine/definition.js';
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
export class TurnProvider {
  private readonly given = new LRUCache<string, Pick<TournamentTurn, 'turn' | 'reports'>>({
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
    const reports =
      this.findGivenTurn(kind, game, seat)?.reports ?? (await this.reportsFor(game, seat));
    const view = viewGame(kind, game, viewer);
    const prompt = contestOf({ game: kind.name, seat: seat.side }).turns.promptOf?.(view);
    const turn = {
      gameId: record.id,
      at: head.at,
      turn: turnOf(kind, game.state),
      game: view,
      ...prompt,
      reports,
    };
    return { turn, game: { record, head }, seat, deadline };
  }

  /** Call it just before the response is sent, since the entrant's time counts from here. */
  give({ turn, game, seat, deadline }: ReadyTurn, context: RequestContext): TournamentTurn {
    const { gameId, at, ...shown } = turn;
    this.given.set(`${gameId} ${context.me.id}`, { turn: turn.turn, reports: turn.reports });
    this.delays.noteShown(game, seat, context);
    const msLeft = deadline + this.delays.of(game, seat) - this.clock.now();
    return { gameId, at, msLeft: Math.max(0, Math.round(msLeft)), ...shown };
  }

  hasNewTurn(kind: GameDefinition, game: Game<GameTypes>, seat: Seat): boolean {
    return deadlineOf(game, seat) !== undefined && !this.findGivenTurn(kind, game, seat);
  }

  /** Forgets the given turn, so that after a refused answer a wait returns that turn at once. */
  noteAnswered(playerId: string, gameId: string): void {
    this.given.delete(`${gameId} ${playerId}`);
  }

  private findGivenTurn(kind: GameDefinition, { record, state }: Game<GameTypes>, seat: Seat) {
    const given = this.given.get(`${record.id} ${String(seat.playerId)}`);
    return given?.turn === turnOf(kind, state) ? given : undefined;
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
