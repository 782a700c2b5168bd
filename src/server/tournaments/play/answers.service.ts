import { Injectable } from '@nestjs/common';
import { MOVES } from '../../../engine/maze/index.js';
import { Refusal } from '../../../engine/refusal.js';
import { Problem } from '../../errors/problem.js';
import type { Caller } from '../../runtime/caller.js';
import { giveWay } from '../../runtime/scheduler.js';
import type { RequestContext } from '../../runtime/request-context.js';
import type { GameTypes, Seat } from '../../saves/game.js';
import { gameNotFound } from '../../saves/seats.js';
import type { Draft } from '../../saves/store/draft.js';
import { GameStore } from '../../saves/store/game-store.js';
import { validate } from '../../../engine/input/validate.js';
import { TournamentAnswer } from '../dto/turns.dto.js';
import type { AnswerRefusal, AnswerResult, TournamentTurn } from '../dto/turns.dto.js';
import type { Tournament } from '../tournament.js';
import { driverOf } from './drivers.js';
import { TurnDealer } from './turn-dealer.js';

export interface Answered extends AnswerResult {
  /** The entrant's next turn in that game, if it has come already. */
  turn?: TournamentTurn;
}

/** Plays an entrant's answers. Each is a change of its own game, and they share commits. */
@Injectable()
export class AnswersService {
  constructor(
    private readonly store: GameStore,
    private readonly dealer: TurnDealer,
  ) {}

  playAll(tournament: Tournament, answers: object[], context: RequestContext): Promise<Answered[]> {
    // Answers to one game are played in the order in which they were sent.
    const latest = new Map<string, Promise<Answered>>();
    const playInOrder = (answer: object) => {
      const play = () => this.play(tournament, answer, context);
      const played = latest.get(gameIdOf(answer))?.then(play) ?? play();
      latest.set(gameIdOf(answer), played);
      return played;
    };
    return Promise.all(answers.map(playInOrder));
  }

  private async play(tournament: Tournament, raw: object, context: RequestContext) {
    const gameId = gameIdOf(raw);
    const driver = driverOf(tournament);
    this.dealer.noteAnswered(context.me.id, gameId);
    try {
      const answer = isPlainMove(raw) ? raw : await validateAnswer(raw, context);
      checkAction(answer, driver.answerFields);
      const { data } = await this.store.change({ kind: driver.kind, id: gameId }, context, {
        act: (draft, seat) => act(tournament, draft, seat, answer),
        // Nobody should forfeit because the organiser's storage has filled up in mid-game.
        worksWhenFull: true,
        answer: async (game, viewer, refusals): Promise<Answered> => {
          return { gameId, refusals, turn: await this.dealer.turnOf(driver, game, viewer) };
        },
      });
      return data;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { gameId, refusals: [{ code: error.code, detail: error.message }] };
    }
  }
}

/** It is empty for an answer that names no game, which validation then refuses. */
const gameIdOf = ({ gameId }: { gameId?: unknown }): string =>
  typeof gameId === 'string' ? gameId : '';

/** Most answers are just this, and class-validator would take a tenth of the time that each costs. */
function isPlainMove(answer: object): answer is TournamentAnswer {
  const { gameId, at, move } = answer as Partial<TournamentAnswer>;
  return (
    Object.keys(answer).length === 3 &&
    typeof gameId === 'string' &&
    Number.isInteger(at) &&
    MOVES.some((known) => known === move)
  );
}

async function validateAnswer(answer: object, caller: Caller): Promise<TournamentAnswer> {
  await giveWay(caller);
  return validate(TournamentAnswer, answer);
}

function checkAction(answer: TournamentAnswer, fields: readonly string[]): void {
  const { move, moves, orders, resign } = answer;
  const given = Object.entries({ move, moves, orders, resign }).filter(([, value]) => value);
  const allowed = [...fields, 'resign'];
  if (given.length === 1 && given.every(([field]) => allowed.includes(field))) return;
  throw Problem.invalid({ detail: `give exactly one of ${allowed.join(', ')}` });
}

async function act(
  tournament: Tournament,
  draft: Draft<GameTypes>,
  seat: Seat,
  answer: TournamentAnswer,
): Promise<AnswerRefusal[]> {
  const driver = driverOf(tournament);
  const { host, at } = draft.head;
  if (host?.id !== tournament.id) throw gameNotFound();
  if (answer.at !== at) throw new Problem('wrong-moment', `the game is at ${at}, not ${answer.at}`);
  draft.refuseIfOver();
  const isOnTurn = () => driver.deadlineOf(draft, seat.side) !== undefined;
  if (!answer.resign && !isOnTurn()) {
    throw new Problem('wrong-moment', `you have ended your turn at ${at} already`);
  }

  if (answer.note) seat.note = answer.note;
  if (answer.resign) {
    driver.kind.resign(draft, seat);
    return [];
  }
  const { reports } = seat;
  const refusals = await driver.play(draft, seat, answer);
  if (draft.head.at !== at || !isOnTurn()) seat.answeredSeq = reports;
  return refusals;
}
