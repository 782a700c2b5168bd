import { Injectable } from '@nestjs/common';
import { MAZE } from '../../engine/maze/definition.js';
import type { MovesRequest } from '../../engine/maze/dto/moves.dto.js';
import type { Turn } from '../../engine/maze/dto/turn.dto.js';
import type { Round } from '../../engine/maze/index.js';
import { movesOf, playMoves } from '../../engine/maze/play.js';
import type { MazeTypes } from '../../engine/maze/types.js';
import type { Caller } from '../runtime/caller.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { asDamage } from '../saves/damage.js';
import type { HistoricalView } from '../saves/game.js';
import { viewGame } from '../saves/game-view.js';
import { History } from '../saves/history/history.js';
import { GameStore } from '../saves/store/game-store.js';
import { TurnClock } from '../saves/store/turn-clock.js';
import { Waiters } from '../saves/waiting/waiters.js';
import type { MovesResult } from './dto/maze-game.dto.js';
import type { TurnPage, TurnQuery } from './dto/turn.dto.js';
import { PastTurns, withoutFrames } from './past-turns.js';

/** What is stored to respond to a repeat. The moves are in the journal, but a blocked one is not. */
interface Outcome {
  at: number;
  moves: number;
  blocked: Turn[];
}

@Injectable()
export class MovesService {
  constructor(
    private readonly store: GameStore,
    private readonly history: History,
    private readonly past: PastTurns,
    private readonly waiters: Waiters,
  ) {}

  play(
    id: string,
    context: RequestContext,
    request: MovesRequest,
    frames = false,
  ): Promise<Result<MovesResult>> {
    const moves = movesOf(request);
    let rounds: Round[] = [];
    let isWatched = false;
    return this.store.change({ kind: MAZE, id }, context, {
      act: async (draft): Promise<Outcome> => {
        const { at } = draft.head;
        isWatched = this.waiters.isWatched(id);
        const isLate = new TurnClock(draft).forfeitIfLate('player');
        rounds = isLate ? [] : await draft.run(playMoves(draft.match, moves, frames || isWatched));
        const blocked = withoutFrames(rounds.find((round) => round.isBlocked)?.turns ?? []);
        return { at, moves: draft.head.at - at, blocked };
      },
      respond: async (game, viewer, outcome, isReplay) => {
        const view = viewGame(MAZE, game, viewer);
        if (isReplay) {
          return { turns: await this.turnsOfRepeat(game, outcome, frames, context), game: view };
        }
        for (const round of rounds)
          if (isWatched && !round.isBlocked) this.past.keep(id, round.turns);
        const turns = rounds.flatMap((round) => round.turns);
        return { turns: isWatched && !frames ? withoutFrames(turns) : turns, game: view };
      },
    });
  }

  pastTurns(id: string, context: RequestContext, query: TurnQuery): Promise<TurnPage> {
    return this.store.readHistory({ kind: MAZE, id }, context, (past) =>
      this.past.page(past, query, context),
    );
  }

  private async turnsOfRepeat(
    past: HistoricalView<MazeTypes>,
    { at, moves, blocked: [blocked] }: Outcome,
    frames: boolean,
    caller: Caller,
  ): Promise<Turn[]> {
    const turns: Turn[] = [];
    try {
      for await (const round of this.past.turnsAfter(past, { at, moves, frames }, caller)) {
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
