import { Maze, Round } from '../../engine/maze/index.js';
import { Cursors, type Page } from '../database/cursors.js';
import type { Caller } from '../runtime/caller.js';
import { giveWay } from '../runtime/scheduler.js';
import type { TurnRange } from '../games/game-api.js';
import type { Past } from '../saves/game.js';
import type { History } from '../saves/history/history.js';
import type { TurnDto, TurnQuery } from './dto/turn.dto.js';
import { mazeRules } from '../../engine/maze/definition.js';
import type { MazeTypes } from '../../engine/maze/types.js';
import { keptRoundsAfter, withoutFrames } from './recent-rounds.js';

/** A key is the `moveCount` of a round, and how many of its turns have been given. */
const cursorsUpTo = (moveCount: number) =>
  new Cursors('turns', (key) => /^\d{1,9}\.\d{1,2}$/.test(key) && parseInt(key) <= moveCount);

/** Gives the turns of each move after a moment. Turns are not stored, so older ones are replayed. */
export async function* turnsAfter(
  history: History,
  game: Past<MazeTypes>,
  range: TurnRange,
  caller: Caller,
): AsyncGenerator<TurnDto[]> {
  const kept = range.at <= game.head.at && keptRoundsAfter(game.head, range.at);
  if (kept) {
    yield* kept.slice(0, range.moves).map((turns) => (range.frames ? turns : withoutFrames(turns)));
    return;
  }
  const { state, step } = await history.atMoment(mazeRules, game, range.at, caller);
  const lastStep = step + Math.min(range.moves, game.head.at - range.at);
  const entries = await history.entries<MazeTypes>(game.record.id, step, lastStep);
  for (let next = step + 1; next <= lastStep; next++) {
    const entry = entries.get(next);
    if (entry?.type !== 'move') throw new Error(`the journal has a gap at step ${next}`);
    await giveWay(caller);
    yield new Round(state, range.frames).play(entry.move).replayGhosts(entry.ghosts).turns;
  }
}

export async function turnPage(
  history: History,
  game: Past<MazeTypes>,
  query: TurnQuery,
  caller: Caller,
): Promise<Page<TurnDto>> {
  const { limit, frames } = query;
  const cursors = cursorsUpTo(game.head.at);
  const start = query.at === undefined ? [0, 0] : [query.at + 1, 0];
  const [first = 0, given = 0] = cursors.read(query.cursor)?.split('.').map(Number) ?? start;

  const placed: { turn: TurnDto; key: string }[] = [];
  const place = (turns: TurnDto[]) =>
    turns.forEach((turn, index) => {
      const isGiven = turn.moveCount === first && index < given;
      if (!isGiven) placed.push({ turn, key: `${turn.moveCount}.${index + 1}` });
    });

  const { world } = game.record;
  if (first === 0) place(new Round(new Maze(world), frames).replayGhosts(world.opening).turns);
  const range = { at: Math.max(0, first - 1), moves: limit + 2, frames };
  for await (const turns of turnsAfter(history, game, range, caller)) {
    place(turns);
    if (placed.length > limit) break;
  }
  const { items, nextCursor } = cursors.page(placed, limit, ({ key }) => key);
  return { items: items.map(({ turn }) => turn), nextCursor };
}
