import { validate } from '../input/validate.js';
import type { Match } from '../match.js';
import { createMatch, matchFromView } from '../new-match.js';
import { loadMatch, type LoadOptions } from '../save/replay-save.js';
import { saveMatch } from '../save/save-writer.js';
import type { Board } from './board/board.js';
import { MAZE } from './definition.js';
import { GhostsAction, MovesRequest } from './dto/moves.dto.js';
import type { MazeGameRequest } from './dto/setup.dto.js';
import type { MazeViewInput } from './from-view.js';
import type { Direction, Move } from './moves.js';
import { playAtOnce } from './play.js';
import type { Round } from './round.js';
import { mazeText } from './text.js';
import type { MazeTypes } from './types.js';

/** The settings of `POST /v1/maze-games`, with a board in place of a board's id. */
export interface MazeSettings extends Omit<MazeGameRequest, 'boardId'> {
  /** Default: the built-in board, `classic`. */
  board?: Board;
  /** With `size` or `screens`, the board is generated from the seed. The other is then 19 or 5. */
  size?: number;
  screens?: number;
}

export type MazeView = ReturnType<Maze['view']>;

/** A maze game in memory, as `starmaze/engine` offers it. */
export class Maze {
  constructor(private readonly match: Match<MazeTypes>) {}

  /** Plays a move, and returns its turn and the ghosts' replies. A blocked move changes nothing. */
  play(move: Move): Round['turns'] {
    return playAtOnce(this.match, 'player', validate(MovesRequest, { move }));
  }

  /** With the `ghostStrategy` `bot`, moves the ghosts of the view's `toMove`. It returns their turns, and a built-in player's. */
  playGhosts(moves: readonly Direction[]): Round['turns'] {
    return playAtOnce(this.match, 'ghosts', validate(GhostsAction, { ghosts: moves }));
  }

  /** The API's `MazeGame`, less the fields of a saved game. Later moves do not change it. */
  view() {
    const view = this.match.view();
    return Object.assign(view, { rows: [...view.rows], setup: { ...view.setup } });
  }

  /** The board with `@` for the player and `%` for ghosts, over the score, as the API's text has it. */
  toString(): string {
    return mazeText(this.match.state);
  }

  /** An independent copy, in which the same moves have the same results. */
  clone(): Maze {
    return new Maze(this.match.clone());
  }

  /** The text of a save file, for `POST /v1/maze-games/import` or `loadMaze`. */
  save(): string {
    return saveMatch(this.match);
  }
}

export const createMaze = (settings: MazeSettings = {}): Maze =>
  new Maze(createMatch(MAZE, settings));

/** Reads a save file, of the server's or of `save()`. */
export const loadMaze = (file: string | Uint8Array, options?: LoadOptions): Maze =>
  new Maze(loadMatch(MAZE, file, options));

/**
 * Makes a game to search in from a view, such as a tournament gives a bot. It ends with the screen
 * that is shown, since a view holds no other. Portals and ghosts draw on a seed that is only a guess.
 */
export const mazeFromView = (
  view: MazeViewInput,
  guesses: Pick<MazeSettings, 'seed' | 'ghostStrategy'> = {},
): Maze => new Maze(matchFromView(MAZE, view, guesses));
