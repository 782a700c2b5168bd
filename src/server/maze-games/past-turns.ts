import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { MIB } from '../../engine/bytes.js';
import { replayTurns } from '../../engine/maze/commands.js';
import { MAZE } from '../../engine/maze/definition.js';
import type { Turn } from '../../engine/maze/dto/turn.dto.js';
import { Maze, Round } from '../../engine/maze/index.js';
import type { MazeTypes } from '../../engine/maze/types.js';
import { Cursors, type Page } from '../database/cursors.js';
import type { TurnRange, TurnSource } from '../games/game-api.js';
import type { Caller } from '../runtime/caller.js';
import { Scheduler } from '../runtime/scheduler.js';
import type { HistoricalView } from '../saves/game.js';
import { checkReached, History, type StateAtStep, stepRanges } from '../saves/history/history.js';
import type { TurnQuery } from './dto/turn.dto.js';

/** A key is the `moveCount` that a group of turns leads to, and how many of them have been given. */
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

  /** Gives the turns that were played at each moment from `at` on, which end with the player's move. */
  async *turnsAfter(
    game: HistoricalView<MazeTypes>,
    { at, moves, frames }: TurnRange,
    caller: Caller,
  ): AsyncGenerator<Turn[]> {
    const { record, head } = game;
    checkReached(at, head.at);
    const length = Math.min(moves, head.at - at);
    const kept = Array.from({ length }, (_, index) =>
      this.recent.get(`${record.id} ${at + index + 1}`),
    );
    if (!record.world.ghostsHaveSeat && kept.every((turns) => turns !== undefined)) {
      yield* frames ? kept : kept.map(withoutFrames);
      return;
    }
    const start = await this.history.atMoment(MAZE, game, at, caller);
    // Unless the ghosts have a seat, each move is one step, so no more rows need to be read.
    const last = record.world.ghostsHaveSeat ? head.step : start.step + length;
    let turns: Turn[] = [];
    for await (const played of this.replay(record.id, start, last, frames, caller)) {
      turns.push(...played);
      if (played[0]?.actor !== 'player') continue;
      yield turns;
      turns = [];
      if (start.state.moveCount === at + moves) return;
    }
    if (turns.length > 0) yield turns;
  }

  /** Plays the journal on `start` up to a step, and gives the turns of each command. */
  async *replay(
    id: string,
    { state, step: first }: StateAtStep<MazeTypes>,
    last: number,
    frames: boolean | undefined,
    caller: Caller,
  ): AsyncGenerator<Turn[]> {
    for (const [from, to] of stepRanges(last, first)) {
      const entries = await this.history.entries<MazeTypes>(id, from, to);
      if (entries.size < to - from) throw new Error(`the journal has a gap after step ${from}`);
      for (const entry of entries.values()) {
        await this.scheduler.yieldToOthers(caller);
        if ('ghosts' in entry) yield replayTurns(state, entry, frames).turns;
      }
    }
  }

  async page(
    game: HistoricalView<MazeTypes>,
    query: TurnQuery,
    caller: Caller,
  ): Promise<Page<Turn>> {
    const { limit, frames } = query;
    const { world } = game.record;
    // Ghosts that have a seat may have moved since the player's last move.
    const cursors = cursorsUpTo(game.head.at + (world.ghostsHaveSeat ? 1 : 0));
    const start = query.at === undefined ? [0, 0] : [query.at + 1, 0];
    const [first = 0, given = 0] = cursors.read(query.cursor)?.split('.').map(Number) ?? start;
    const placed: { turn: Turn; key: string }[] = [];
    const place = (turns: Turn[], group: number) =>
      turns.forEach((turn, index) => {
        const isGiven = group === first && index < given;
        if (!isGiven) placed.push({ turn, key: `${group}.${index + 1}` });
      });

    if (first === 0) place(new Round(new Maze(world), frames).replayGhosts(world.opening).turns, 0);
    const range = { at: Math.max(0, first - 1), moves: limit + 2, frames };
    let group = range.at;
    for await (const turns of this.turnsAfter(game, range, caller)) {
      place(turns, ++group);
      if (placed.length > limit) break;
    }
    const { items, nextCursor } = cursors.page(placed, limit, ({ key }) => key);
    return { items: items.map(({ turn }) => turn), nextCursor };
  }
}
