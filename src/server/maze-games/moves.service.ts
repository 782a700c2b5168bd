import { Injectable } from '@nestjs/common';
import { MAZE } from '../../engine/maze/definition.js';
import type { MovesRequest } from '../../engine/maze/dto/moves.dto.js';
import type { Turn } from '../../engine/maze/dto/turn.dto.js';
import type { Round } from '../../engine/maze/index.js';
import {
  movesOf,
  playAction,
  playBuiltInSeats,
  refuseUnlessSeated,
} from '../../engine/maze/play.js';
import type { MazeTypes } from '../../engine/maze/types.js';
import { InvalidInput } from '../../engine/refusal.js';
import type { Steps } from '../../engine/steps.js';
import type { Caller } from '../runtime/caller.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { asDamage } from '../saves/damage.js';
import type { HistoricalView } from '../saves/game.js';
import { viewGame } from '../saves/game-view.js';
import { History } from '../saves/history/history.js';
import type { Draft } from '../saves/store/draft.js';
import { GameStore } from '../saves/store/game-store.js';
import { TurnClock } from '../saves/store/turn-clock.js';
import { Waiters } from '../saves/waiting/waiters.js';
import type { MovesResult } from './dto/maze-game.dto.js';
import type { GhostsRequest, TurnPage, TurnQuery } from './dto/turn.dto.js';
import { PastTurns, withoutFrames } from './past-turns.js';

/** What is stored to respond to a repeat. The turns are in the journal, but a blocked one is not. */
interface Outcome {
  /** The journal's step before the request. Stored records have this name and the next. */
  at: number;
  /** How many steps it took. */
  moves: number;
  blocked: Turn[];
}

/** Plays a request's turns on a draft. */
type Play = (draft: Draft<MazeTypes>, frames: boolean) => Steps<Round[]>;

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
    return this.change(id, context, frames, function* (draft, withFrames) {
      if (new TurnClock(draft).forfeitIfLate('player')) return [];
      return yield* playAction(draft.match, 'player', { moves }, withFrames);
    });
  }

  playGhosts(
    id: string,
    context: RequestContext,
    { ghosts, resign }: GhostsRequest,
    frames = false,
  ): Promise<Result<MovesResult>> {
    if (Boolean(ghosts) === Boolean(resign)) {
      throw new InvalidInput({ pointer: '/ghosts', detail: 'give either ghosts or resign' });
    }
    return this.change(id, context, frames, function* (draft, withFrames) {
      const { match } = draft;
      const clock = new TurnClock(draft);
      refuseUnlessSeated(match, 'ghosts');
      if (clock.forfeitIfLate('ghosts')) return [];
      if (!resign) return yield* playAction(match, 'ghosts', { ghosts }, withFrames);
      clock.resignNow('ghosts');
      return yield* playBuiltInSeats(match, withFrames);
    });
  }

  pastTurns(id: string, context: RequestContext, query: TurnQuery): Promise<TurnPage> {
    return this.store.readHistory({ kind: MAZE, id }, context, (past) =>
      this.past.page(past, query, context),
    );
  }

  /** No maze has two people's seats, so whoever has one may play any side that the game waits for. */
  private change(id: string, context: RequestContext, frames: boolean, play: Play) {
    let rounds: Round[] = [];
    let isWatched = false;
    return this.store.change({ kind: MAZE, id }, context, {
      act: async (draft): Promise<Outcome> => {
        const { step } = draft.head;
        isWatched = this.waiters.isWatched(id) && !draft.record.world.ghostsHaveSeat;
        rounds = await draft.run(play(draft, frames || isWatched));
        const blocked = withoutFrames(rounds.find((round) => round.isBlocked)?.turns ?? []);
        return { at: step, moves: draft.head.step - step, blocked };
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

  private async turnsOfRepeat(
    { record }: HistoricalView<MazeTypes>,
    { at: step, moves: steps, blocked: [blocked] }: Outcome,
    frames: boolean,
    caller: Caller,
  ): Promise<Turn[]> {
    const turns: Turn[] = [];
    try {
      const start = await this.history.atStep(MAZE, record, step, caller);
      for await (const played of this.past.replay(record.id, start, step + steps, frames, caller)) {
        turns.push(...played);
      }
      return blocked
        ? [...turns, { ...blocked, frame: frames ? start.state.draw() : undefined }]
        : turns;
    } catch (error) {
      throw asDamage(record.id, error);
    }
  }
}
