import { Injectable } from '@nestjs/common';
import { checkAnswer } from '../../../contest/answer.js';
import type { GameTypes } from '../../../engine/definition.js';
import { validate } from '../../../engine/input/validate.js';
import { Refusal } from '../../../engine/refusal.js';
import { Problem } from '../../errors/problem.js';
import type { AnswerRefusal } from '../../games/debug/debug.dto.js';
import type { RequestContext } from '../../runtime/request-context.js';
import { Scheduler } from '../../runtime/scheduler.js';
import type { Seat } from '../../saves/game.js';
import { gameNotFound } from '../../saves/seats.js';
import type { Draft } from '../../saves/store/draft.js';
import { GameStore } from '../../saves/store/game-store.js';
import { TurnClock } from '../../saves/store/turn-clock.js';
import { type AnswerResult, TournamentAnswer } from '../dto/turns.dto.js';
import { kindOf, type Tournament } from '../tournament.js';
import { type ReadyTurn, TurnDealer } from './turn-dealer.js';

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
    private readonly dealer: TurnDealer,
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

  private async playAnswer(tournament: Tournament, raw: object, context: RequestContext) {
    const gameId = gameIdOf(raw);
    const kind = kindOf(tournament);
    this.dealer.noteAnswered(context.me.id, gameId);
    try {
      await this.scheduler.yieldToOthers(context);
      const answer = validate(TournamentAnswer, raw);
      checkAnswer(kind, answer);
      const { data } = await this.store.change({ kind, id: gameId }, context, {
        act: (draft, seat) => act(tournament, draft, seat, answer),
        // Nobody should forfeit because the organiser's storage has filled up in mid-game.
        allowedOverQuota: true,
        respond: async (game, viewer, refusals): Promise<Answered> => {
          return { gameId, refusals, turn: await this.dealer.turnOf(kind, game, viewer) };
        },
      });
      return data;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { gameId, refusals: [{ code: error.code, detail: error.message }] };
    }
  }
}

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
  const { host, at } = draft.head;
  if (host?.id !== tournament.id) throw gameNotFound();
  if (answer.at !== at) throw new Problem('wrong-moment', `the game is at ${at}, not ${answer.at}`);
  if (answer.note) seat.note = answer.note;
  const clock = new TurnClock(draft);
  if (answer.resign) {
    clock.resignTurn(seat.side);
    return [];
  }
  const { reports } = seat;
  const refusals = await clock.play(seat.side, answer);
  if (match.at !== at || !match.waitingFor.includes(seat.side)) seat.answeredSeq = reports;
  return refusals;
}
