import { Maze } from '../engine/maze/index.js';
import { Cursors, type Page } from '../http/paging.js';
import { giveWay } from '../runtime/give-way.js';
import type { TurnRange } from '../saves/api/game-api.js';
import type { Past } from '../saves/game.js';
import type { History } from '../saves/history/history.js';
import type { Turn, TurnQuery } from './dto/turn.dto.js';
import { mazeRules } from './maze-rules.js';
import type { MazeTypes } from './maze-types.js';
import { Round } from './round.js';

/** A key is the `moveCount` of a round, and how many of its turns have been given. */
const cursorsUpTo = (moveCount: number) =>
  new Cursors('turns', (key) => /^\d{1,9}\.\d{1,2}$/.test(key) && parseInt(key) <= moveCount);

/** Turns are not stored: the moves after a moment are replayed, and give a list of turns each. */
export async function* turnsAfter(
  history: History,
  game: Past<MazeTypes>,
  range: TurnRange,
): AsyncGenerator<Turn[]> {
  const { state, step } = await history.atMoment(mazeRules, game, range.at);
  const lastStep = step + Math.min(range.moves, game.head.at - range.at);
  const entries = await history.entries<MazeTypes>(game.record.id, step, lastStep);
  for (let next = step + 1; next <= lastStep; next++) {
    const entry = entries.get(next);
    if (entry?.type !== 'move') throw new Error(`the journal has a gap at step ${next}`);
    yield new Round(state, range.frames).play(entry.move).replayGhosts(entry.ghosts).turns;
    await giveWay();
  }
}

export async function turnPage(
  history: History,
  game: Past<MazeTypes>,
  query: TurnQuery,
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
  for await (const turns of turnsAfter(history, game, range)) {
    place(turns);
    if (placed.length > limit) break;
  }
  const { items, nextCursor } = cursors.page(placed, limit, ({ key }) => key);
  return { items: items.map(({ turn }) => turn), nextCursor };
}
