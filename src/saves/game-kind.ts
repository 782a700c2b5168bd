import type { Draft } from './store/draft.js';
import type { Entry, Game, GameTypes, Genesis, Seat, Viewer } from './game.js';

/** As much of a game's engine as a replay needs. None of it may vary between two runs. */
export interface GameRules<T extends GameTypes> {
  /** As databases and save files hold it. */
  readonly name: string;
  /** The version that new games get. */
  readonly rulesVersion: number;
  begin(genesis: Genesis<T>): { state: T['state']; events: T['event'][] };
  /** Plays a command again. It throws if the command is not legal. */
  replay(state: T['state'], entry: Entry<T>): void;
  /** Lets one moment pass. A game without it moves on only by commands. */
  tick?(state: T['state']): T['event'][];
  momentOf(state: T['state']): number;
  snapshot(state: T['state']): unknown;
  restore(genesis: Genesis<T>, snapshot: unknown): T['state'];
}

interface SeatReport<T extends GameTypes> {
  side: T['side'];
  type: string;
  text: string;
  data: object;
}

/** What a kind of game gives `saves`, which does the rest. */
export interface GameKind<T extends GameTypes> extends GameRules<T> {
  /** Where its routes are, such as `/v1/maze-games`. */
  readonly path: string;
  isOver(state: T['state']): boolean;
  resign(draft: Draft<T>, seat: Seat<T['side']>): void;
  /** Has the last word on every change, to bring the clock and the like into line with it. */
  settle?(draft: Draft<T>): void;
  reportsOf(event: T['event'], state: T['state']): SeatReport<T>[];
  summarise(state: T['state'], seats: Seat<T['side']>[], setup: T['setup']): T['summary'];
  view(game: Game<T>, viewer: Viewer<T>): T['view'];
  /** Roughly how many bytes of memory a loaded game takes. */
  weigh(game: Game<T>): number;
}

/** Names a game, as a request does. */
export interface GameRef<T extends GameTypes> {
  kind: GameKind<T>;
  id: string;
  /** Admits its holder to the open seat. */
  inviteCode?: string;
}
