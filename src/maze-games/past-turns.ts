import { Maze } from '../engine/maze/index.js';
import { Cursors, type Page } from '../http/paging.js';
import { giveWay } from '../runtime/give-way.js';
import { asDamage } from '../saves/store/damage.js';
import type { TurnRange } from '../saves/api/game-api.js';
import type { Game } from '../saves/game.js';
import type { History } from '../saves/history/history.js';
import type { Turn, TurnQuery } from './dto/turn.dto.js';
import { mazeRules } from './maze-rules.js';
import type { MazeTypes } from './maze-types.js';
import { Round } from './round.js';

type Past = Omit<Game<MazeTypes>, 'state'>;

/** A key is the `moveCount` of a round, and how many of its turns have been given. */
const cursorsUpTo = (moveCount: number) =>
  new Cursors('turns', (key) => /^\d{1,9}\.\d{1,2}$/.test(key) && parseInt(key) <= moveCount);

/** Turns are not stored: the moves after a moment are replayed, and give a list of turns each. */
export async function turnsAfter(
  history: History,
  game: Past,
  range: TurnRange,
): Promise<Turn[][]> {
  const { id } = game.record;
  try {
    const { state, step } = await history.atMoment(mazeRules, game, range.at);
    const moves = Math.min(range.moves, game.head.at - range.at);
    const rounds: Turn[][] = [];
    for (const entry of (await history.entries<MazeTypes>(id, step, step + moves)).values()) {
      if (entry.type !== 'move') break;
      rounds.push(new Round(state, range.frames).play(entry.move).replayGhosts(entry.ghosts).turns);
      await giveWay();
    }
    if (rounds.length < moves) throw new Error(`the journal has a gap after step ${step}`);
    return rounds;
  } catch (error) {
    throw asDamage(id, error);
  }
}

export async function turnPage(
  history: History,
  game: Past,
  query: TurnQuery,
): Promise<Page<Turn>> {
  const { limit, frames } = query;
  const cursors = cursorsUpTo(game.head.at);
  const start = query.at === undefined ? [0, 0] : [query.at + 1, 0];
  const [first = 0, given = 0] = cursors.read(query.cursor)?.split('.').map(Number) ?? start;

  const range = { at: Math.max(0, first - 1), moves: limit + 2, frames };
  const rounds = await turnsAfter(history, game, range);
  if (first === 0) {
    const { world } = game.record;
    rounds.unshift(new Round(new Maze(world), frames).replayGhosts(world.opening).turns);
  }

  const placed = rounds.flatMap((turns, round) =>
    turns
      .map((turn, index) => ({ turn, key: `${turn.moveCount}.${index + 1}` }))
      .slice(round === 0 ? given : 0),
  );
  const { items, nextCursor } = cursors.page(placed, limit, ({ key }) => key);
  return { items: items.map(({ turn }) => turn), nextCursor };
}
