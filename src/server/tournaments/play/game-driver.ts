import type { Caller } from '../../runtime/caller.js';
import type { Identity } from '../../runtime/request-context.js';
import type { GameKind } from '../../saves/game-kind.js';
import type { Game, GameTypes, Seat } from '../../saves/game.js';
import type { GamePlan } from '../../saves/lifecycle/game-creator.js';
import type { Draft } from '../../saves/store/draft.js';
import type { TournamentSetup } from '../../../contest/setup.dto.js';
import type { AnswerRefusal, TournamentAnswer } from '../dto/turns.dto.js';
import type { Seeds } from '../../../contest/seeds.js';

/** What a game of a tournament is made from. */
interface GameSpec {
  setup: TournamentSetup;
  seeds: Seeds;
  round: number;
  /** The entry's player, under the entry's name. */
  entry: Identity;
  /** Another entrant, or the name of a built-in opponent. */
  opponent: Identity | string;
  /** The board that the tournament names, if it does. */
  screens?: (readonly string[])[];
}

/** What a tournament needs to know about one kind of game. */
export interface GameDriver<T extends GameTypes> {
  readonly kind: GameKind<T>;
  /** The fields of an answer that play a turn of this game. */
  readonly answerFields: readonly (keyof TournamentAnswer)[];
  /** The sides of the entry and of the opponent, in one round. */
  sidesOf(round: number): [string, string];
  plan(spec: GameSpec, caller: Caller): GamePlan<T> | Promise<GamePlan<T>>;
  /** When the side forfeits, in `GameClock` time. It is undefined unless the side is on turn. */
  deadlineOf(game: Game<T>, side: T['side']): number | undefined;
  /** Plays a turn, and gives the parts of the answer that were refused. */
  play(draft: Draft<T>, seat: Seat<T['side']>, answer: TournamentAnswer): Promise<AnswerRefusal[]>;
  /** @returns as `winner` a side, or `draw` */
  resultOf(game: Game<T>): { winner: string | null; score?: number; endReason: string | null };
  timeTaken(game: Game<T>, side: T['side']): { ms: number; turns: number } | undefined;
}
