import { Injectable } from '@nestjs/common';
import { checkAnswer } from '../../../contest/answer.js';
import { type GameTypes, turnOf } from '../../../engine/definition.js';
import { validate } from '../../../engine/input/validate.js';
import { Refusal } from '../../../engine/refusal.js';
import { Problem } from '../../errors/problem.js';
import type { AnswerRefusal } from '../../games/debug/debug.dto.js';
import type { RequestContext } from '../../runtime/request-context.js';
import { Scheduler } from '../../runtime/scheduler.js';
import type { Game, Seat } from '../../saves/game.js';
import { gameNotFound } from '../../saves/seats.js';
import type { Draft } from '../../saves/store/draft.js';
import { GameStore } from '../../saves/store/game-store.js';
import { TurnClock } from '../../saves/store/turn-clock.js';
import { type AnswerResult, TournamentAnswer } from '../dto/turns.dto.js';
import { kindOf, type Tournament } from '../tournament.js';
import { DebugKeeper, hasEndedForSeat, waitsFor } from './debug-keeper.js';
import { type ReadyTurn, TurnProvider } from './turn-provider.js';

export interface Answered extends AnswerResult {
  /** The entrant's next turn in that game, if it has come already. */
  turn?: ReadyTurn;
}

/** Plays an entrant's answers. Each is a change of its own game, and they share commits. */
@Injectable()
export class AnswersService {
  constructor(
    private readonly store: GameStore,
    private readonly scheduler: Scheduler,
    private readonly provider: TurnProvider,
    private readonly keeper: DebugKeeper,
  ) {}

  playAll(tournament: Tournament, answers: object[], context: RequestContext): Promise<Answered[]> {
    // Answers to one game are played in the order in which they were sent.
    const latest = new Map<string, Promise<Answered>>();
    const playInOrder = (answer: object) => {
      const play = () => this.playAnswer(tournament, answer, context);
      const played = latest.get(gameIdOf(answer))?.then(play) ?? play();
      latest.set(gameIdOf(answer), played);
      return played;
    };
    return Promise.all(answers.map(playInOrder));
  }

  private async playAnswer(
    tournament: Tournament,
    sent: object,
    context: RequestContext,
  ): Promise<Answered> {
    const gameId = gameIdOf(sent);
    const hasOnlyLog = isOnlyLog(sent);
    this.provider.noteAnswered(context.me.id, gameId);
    try {
      await this.scheduler.yieldToOthers(context);
      const answer = validate(TournamentAnswer, sent);
      if (hasOnlyLog) return await this.keepLog(tournament, answer, context);
      return await this.play(tournament, answer, sent, context);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const refusals = [{ code: error.code, detail: error.message }];
      if (hasOnlyLog || !mayBeKept(sent, error.code)) return resultOf(gameId, refusals);
      const kept = this.keepRefused(tournament, sent, refusals, context);
      return resultOf(gameId, refusals, await kept.catch(() => []));
    }
  }

  private async play(
    tournament: Tournament,
    answer: TournamentAnswer,
    sent: object,
    context: RequestContext,
  ): Promise<Answered> {
    const { gameId, at } = answer;
    const kind = kindOf(tournament);
    checkAnswer(tournament.setup, answer);
    let answered: number | undefined;
    const { data } = await this.store.change({ kind, id: gameId }, context, {
      act(draft, seat) {
        answered = draft.match.turn;
        return act(tournament, draft, seat, answer);
      },
      // Nobody should forfeit because the organiser's storage has filled up in mid-game.
      allowedOverQuota: true,
      respond: async (game, viewer, refusals): Promise<Answered> => {
        const { forfeit, gaveUp } = viewer.seat;
        const outcome = { sent, at, refusals, turn: (forfeit ?? gaveUp) ? undefined : answered };
        const warnings = await this.keeper.keep(kind, game, viewer.seat, outcome);
        const turn = await this.provider.turnOf(kind, game, viewer);
        return { ...resultOf(gameId, refusals, warnings), turn };
      },
    });
    return data;
  }

  private keepLog(tournament: Tournament, sent: TournamentAnswer, context: RequestContext) {
    const { gameId, at } = sent;
    const kind = kindOf(tournament);
    return this.store.read({ kind, id: gameId }, context, async (game, { seat, oversees }) => {
      checkHost(tournament, game, oversees);
      if (at > game.head.at) throw wrongMoment(game, at);
      const outcome = { sent, at, refusals: [] };
      return resultOf(gameId, [], await this.keeper.keep(kind, game, seat, outcome));
    });
  }

  /** Keeps an answer to the present moment that was unreadable, or that came after the seat's end. */
  private keepRefused(
    tournament: Tournament,
    sent: { gameId?: unknown; at?: unknown },
    refusals: AnswerRefusal[],
    context: RequestContext,
  ): Promise<string[]> {
    const kind = kindOf(tournament);
    return this.store.read({ kind, id: gameIdOf(sent) }, context, (game, { seat, oversees }) => {
      checkHost(tournament, game, oversees);
      const { at } = game.head;
      const answersTurn = waitsFor(kind, game, seat, at);
      if (sent.at !== at || !(answersTurn || hasEndedForSeat(kind, game, seat))) return [];
      const turn = answersTurn ? turnOf(kind, game.state) : undefined;
      return this.keeper.keep(kind, game, seat, { sent, at, refusals, turn });
    });
  }
}

const resultOf = (gameId: string, refusals: AnswerRefusal[], warnings: string[] = []) =>
  warnings.length > 0 ? { gameId, refusals, warnings } : { gameId, refusals };

function isOnlyLog({
  gameId,
  at,
  turn,
  log,
  ...others
}: Partial<Record<keyof TournamentAnswer, unknown>>) {
  return typeof log === 'string' && Object.values(others).every((value) => value === null);
}

/** A repeat is refused as `wrong-moment`, and what it brings was kept the first time. */
function mayBeKept({ log, debug }: { log?: unknown; debug?: unknown }, code: string): boolean {
  if (code === 'game-over') return Boolean(log) || Boolean(debug);
  return code !== 'wrong-moment' && code !== 'game-not-found';
}

/** An organiser may read a student's game, but not add to it. */
function checkHost({ id }: Tournament, { head }: Game<GameTypes>, oversees = false): void {
  if (head.host?.id !== id || oversees) throw gameNotFound();
}

const wrongMoment = ({ head }: Game<GameTypes>, at: number) =>
  new Problem('wrong-moment', `the game is at ${head.at}, not ${at}`);

/** Returns an empty id for an answer that names no game, which validation then refuses. */
const gameIdOf = ({ gameId }: { gameId?: unknown }): string =>
  typeof gameId === 'string' ? gameId : '';

async function act(
  tournament: Tournament,
  draft: Draft<GameTypes>,
  seat: Seat,
  answer: TournamentAnswer,
): Promise<AnswerRefusal[]> {
  const { match } = draft;
  const { at } = draft.head;
  checkHost(tournament, draft);
  if (answer.at !== at) throw wrongMoment(draft, answer.at);
  if ((answer.turn ?? match.turn) !== match.turn) {
    throw new Problem(
      'wrong-moment',
      `the game is at turn ${match.turn}, not ${String(answer.turn)}`,
    );
  }
  if (answer.note) [seat.note, seat.noteBy] = [answer.note, seat.playerId];
  const clock = new TurnClock(draft);
  if (answer.resign) {
    clock.resignTurn(seat.side);
    return [];
  }
  const { reports } = seat;
  const refusals = await clock.play(seat.side, answer);
  if (draft.endsTurn || !match.waitingFor.includes(seat.side)) seat.answeredSeq = reports;
  return refusals;
}
