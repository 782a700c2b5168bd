import type { Draft, DraftKind } from './store/draft.js';
import type { Ending, Game, GameTypes, Past, Seat, Viewer } from './game.js';

/** What the store needs to know about one kind of game. */
export interface GameKind<T extends GameTypes> extends DraftKind<T> {
  /** Where its routes are, such as `/v1/maze-games`. */
  readonly path: string;
  resign(draft: Draft<T>, seat: Seat<T['side']>): void;
  /** Ends an unfinished game for a reason outside its rules, with an `end` entry in its journal. */
  end(draft: Draft<T>, ending: Ending<T['side']>): void;
  view(game: Game<T>, viewer: Viewer<T>): T['view'];
  /** A sentence that says why the game may not be exported or forked yet, if that is so. */
  whyLocked?(game: Past<T>): string | undefined;
}

/** Identifies the game that a request is about. */
export interface GameRef<T extends GameTypes> {
  kind: GameKind<T>;
  id: string;
  /** Admits its holder to the open seat. */
  inviteCode?: string;
}
