import { Injectable } from '@nestjs/common';
import { ghostStrategies, type Move } from '../engine/maze/index.js';
import type { Call } from '../http/call.js';
import { Problem } from '../http/problems/problem.js';
import { giveWay } from '../runtime/give-way.js';
import type { Past } from '../saves/game.js';
import { asDamage } from '../saves/store/damage.js';
import { GameStore } from '../saves/store/game-store.js';
import { History } from '../saves/history/history.js';
import type { MovesRequest, MovesResult } from './dto/moves.dto.js';
import type { Turn, TurnPage, TurnQuery } from './dto/turn.dto.js';
import { MAZE } from './maze-kind.js';
import type { MazeTypes } from './maze-types.js';
import { turnPage, turnsAfter } from './past-turns.js';
import { Round } from './round.js';

/** Enough to tell a repeat what happened: the moves are in the journal, but a blocked one is not. */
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
  ) {}

  play(id: string, call: Call, request: MovesRequest, frames = false): Promise<MovesResult> {
    const moves = movesOf(request);
    let played: Turn[] = [];

    return this.store.change({ kind: MAZE, id }, call, {
      async act(draft, seat): Promise<Outcome> {
        const { at } = draft.head;
        const strategy = ghostStrategies[draft.record.setup.ghostStrategy];
        const rounds: Round[] = [];
        for (const move of moves) {
          if (rounds.length > 0) await giveWay();
          draft.refuseIfFull(seat);
          const round = await new Round(draft.state, frames).play(move).playGhosts(strategy);
          rounds.push(round);
          if (round.isBlocked) break;
          draft.played(seat, { type: 'move', move, ghosts: round.ghosts }, round.events);
          if (round.upsetsPlans) break;
        }
        played = rounds.flatMap((round) => round.turns);
        const blocked = rounds.find((round) => round.isBlocked)?.turns ?? [];
        return { at, moves: draft.head.at - at, blocked };
      },

      answer: async (game, viewer, outcome, isRepeat) => ({
        turns: isRepeat ? await this.playedBefore(game, outcome, frames) : played,
        game: MAZE.view(game, viewer),
      }),
    });
  }

  pastTurns(id: string, call: Call, query: TurnQuery): Promise<TurnPage> {
    return this.store.recall({ kind: MAZE, id }, call, (past) =>
      turnPage(this.history, past, query),
    );
  }

  private async playedBefore(
    past: Past<MazeTypes>,
    outcome: Outcome,
    frames: boolean,
  ): Promise<Turn[]> {
    const turns: Turn[] = [];
    try {
      for await (const round of turnsAfter(this.history, past, { ...outcome, frames }))
        turns.push(...round);
    } catch (error) {
      throw asDamage(past.record.id, error);
    }
    return [...turns, ...outcome.blocked];
  }
}

function movesOf({ move, moves }: MovesRequest): Move[] {
  if (move && !moves) return [move];
  if (moves && !move) return moves;
  throw Problem.invalid({ pointer: '/move', detail: 'give either move or moves' });
}
