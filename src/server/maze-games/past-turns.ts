import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { MIB } from '../../engine/bytes.js';
import { MAZE } from '../../engine/maze/definition.js';
import type { Turn } from '../../engine/maze/dto/turn.dto.js';
import { Maze, Round } from '../../engine/maze/index.js';
import type { MazeTypes } from '../../engine/maze/types.js';
import { Cursors, type Page } from '../database/cursors.js';
import type { TurnRange, TurnSource } from '../games/game-api.js';
import type { Caller } from '../runtime/caller.js';
import { Scheduler } from '../runtime/scheduler.js';
import type { HistoricalView } from '../saves/game.js';
import { checkReached, History } from '../saves/history/history.js';
import type { TurnQuery } from './dto/turn.dto.js';

/** A key is the `moveCount` of a round, and how many of its turns have been given. */
const cursorsUpTo = (moveCount: number) =>
  new Cursors('turns', (key) => /^\d{1,9}\.\d{1,2}$/.test(key) && parseInt(key) <= moveCount);

export const withoutFrames = (turns: Turn[]): Turn[] => turns.map(({ frame, ...turn }) => turn);

/** Gives the turns of moves that have been played. They are not stored, so most are replayed. */
@Injectable()
export class PastTurns implements TurnSource<MazeTypes> {
  /** The latest moves of watched games, by game and `moveCount`, so that streams need no replay. */
  private readonly recent = new LRUCache<string, Turn[]>({
    maxSize: 16 * MIB,
    // A frame shares most of its rows with the board.
    sizeCalculation: (turns) => turns.length * (600 + 12 * (turns[0]?.frame?.length ?? 0)),
  });

  constructor(
    private readonly history: History,
    private readonly scheduler: Scheduler,
  ) {}

  /** @param turns those of one move that has been saved, with their frames */
  keep(gameId: string, turns: Turn[]): void {
    this.recent.set(`${gameId} ${String(turns[0]?.moveCount)}`, turns);
  }

  /** Gives the turns of each move after a moment. */
  async *turnsAfter(
    game: HistoricalView<MazeTypes>,
    { at, moves, frames }: TurnRange,
    caller: Caller,
  ): AsyncGenerator<Turn[]> {
    const { id } = game.record;
    checkReached(at, game.head.at);
    const length = Math.min(moves, game.head.at - at);
    const kept = Array.from({ length }, (_, index) => this.recent.get(`${id} ${at + index + 1}`));
    if (kept.every((turns) => turns !== undefined)) {
      yield* frames ? kept : kept.map(withoutFrames);
      return;
    }
    const { state, step } = await this.history.atMoment(MAZE, game, at, caller);
    const entries = await this.history.entries<MazeTypes>(id, step, step + length);
    for (let next = step + 1; next <= step + length; next++) {
      const entry = entries.get(next);
      if (entry?.type !== 'move') throw new Error(`the journal has a gap at step ${next}`);
      await this.scheduler.yieldToOthers(caller);
      yield new Round(state, frames).play(entry.move).replayGhosts(entry.ghosts).turns;
    }
  }

  async page(
    game: HistoricalView<MazeTypes>,
    query: TurnQuery,
    caller: Caller,
  ): Promise<Page<Turn>> {
    const { limit, frames } = query;
    const cursors = cursorsUpTo(game.head.at);
    const start = query.at === undefined ? [0, 0] : [query.at + 1, 0];
    const [first = 0, given = 0] = cursors.read(query.cursor)?.split('.').map(Number) ?? start;
    const placed: { turn: Turn; key: string }[] = [];
    const place = (turns: Turn[]) =>
      turns.forEach((turn, index) => {
        const isGiven = turn.moveCount === first && index < given;
        if (!isGiven) placed.push({ turn, key: `${turn.moveCount}.${index + 1}` });
      });

    const { world } = game.record;
    if (first === 0) place(new Round(new Maze(world), frames).replayGhosts(world.opening).turns);
    const range = { at: Math.max(0, first - 1), moves: limit + 2, frames };
    for await (const turns of this.turnsAfter(game, range, caller)) {
      place(turns);
      if (placed.length > limit) break;
    }
    const { items, nextCursor } = cursors.page(placed, limit, ({ key }) => key);
    return { items: items.map(({ turn }) => turn), nextCursor };
  }
}
