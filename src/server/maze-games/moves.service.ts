import { Injectable } from '@nestjs/common';
import type { Move } from '../../engine/maze/index.js';
import { Problem } from '../errors/problem.js';
import type { Caller } from '../runtime/caller.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import type { Past } from '../saves/game.js';
import { asDamage } from '../saves/damage.js';
import { GameStore } from '../saves/store/game-store.js';
import { History } from '../saves/history/history.js';
import { Waiters } from '../saves/waiting/waiters.js';
import type { MovesRequest, MovesResult } from '../../engine/maze/dto/moves.dto.js';
import type { TurnDto, TurnPage, TurnQuery } from './dto/turn.dto.js';
import { MAZE } from './maze-kind.js';
import type { MazeTypes } from '../../engine/maze/types.js';
import { turnPage, turnsAfter } from './past-turns.js';
import { playMoves } from '../../engine/maze/play.js';
import { keepRounds, withoutFrames } from './recent-rounds.js';

/** What is stored to answer a repeat. The moves are in the journal, but a blocked one is not. */
interface Outcome {
  at: number;
  moves: number;
  blocked: TurnDto[];
}

@Injectable()
export class MovesService {
  constructor(
    private readonly store: GameStore,
    private readonly history: History,
    private readonly waiters: Waiters,
  ) {}

  play(
    id: string,
    context: RequestContext,
    request: MovesRequest,
    frames = false,
  ): Promise<Result<MovesResult>> {
    const moves = movesOf(request);
    let turns: TurnDto[] = [];

    return this.store.change({ kind: MAZE, id }, context, {
      act: async (draft, seat): Promise<Outcome> => {
        const { at } = draft.head;
        const isWatched = this.waiters.isWatched(id);
        const rounds = await playMoves(draft, seat, moves, frames || isWatched);
        const played = rounds.filter((round) => !round.isBlocked).map((round) => round.turns);
        if (isWatched) keepRounds(draft.base.head, draft.head, played);

        turns = rounds.flatMap((round) => round.turns);
        if (isWatched && !frames) turns = withoutFrames(turns);
        const blocked = withoutFrames(rounds.find((round) => round.isBlocked)?.turns ?? []);
        return { at, moves: played.length, blocked };
      },

      answer: async (game, viewer, outcome, isReplay) => ({
        turns: isReplay ? await this.turnsOfRepeat(game, outcome, frames, context) : turns,
        game: MAZE.view(game, viewer),
      }),
    });
  }

  pastTurns(id: string, context: RequestContext, query: TurnQuery): Promise<TurnPage> {
    return this.store.readHistory({ kind: MAZE, id }, context, (past) =>
      turnPage(this.history, past, query, context),
    );
  }

  private async turnsOfRepeat(
    past: Past<MazeTypes>,
    { at, moves, blocked: [blocked] }: Outcome,
    frames: boolean,
    caller: Caller,
  ): Promise<TurnDto[]> {
    const turns: TurnDto[] = [];
    try {
      for await (const round of turnsAfter(this.history, past, { at, moves, frames }, caller)) {
        turns.push(...round);
      }
      if (!blocked) return turns;
      const then = frames ? await this.history.atMoment(MAZE, past, at + moves, caller) : undefined;
      return [...turns, { ...blocked, frame: then?.state.draw() }];
    } catch (error) {
      throw asDamage(past.record.id, error);
    }
  }
}

function movesOf({ move, moves }: MovesRequest): Move[] {
  if (move && !moves) return [move];
  if (moves && !move) return moves;
  throw Problem.invalid({ pointer: '/move', detail: 'give either move or moves' });
}
