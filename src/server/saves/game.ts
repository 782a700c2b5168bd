import type { GameDefinition, GameTypes, InitialState, Position } from '../../engine/definition.js';
import type { ForfeitReason } from '../../engine/early-end.js';
import type { MatchSeat } from '../../engine/seats.js';

/** Identifies the game that a request is about. */
export interface GameRef<T extends GameTypes> {
  kind: GameDefinition<T>;
  id: string;
  /** Admits its holder to the open seat. */
  inviteCode?: string;
}

export interface Origin {
  kind: 'new' | 'fork' | 'import';
  gameId?: string;
  at?: number;
}

/** The part of a game that never changes. */
export interface GameRecord<T extends GameTypes> extends InitialState<T> {
  id: string;
  kind: string;
  createdAt: number;
  origin: Origin;
  setup: T['setup'];
}

interface Forfeit {
  reason: ForfeitReason;
  /** In `GameClock` time. */
  time: number;
}

export interface Seat<Side extends string = string> extends MatchSeat<Side> {
  /** Null unless a person sits here, and has not deleted the game. */
  playerId: string | null;
  playerName: string | null;
  /** What others see in place of the name, where the game's host keeps its players anonymous. */
  alias?: string;
  /** What this seat calls the game. */
  title: string;
  watchKey: string;
  /** A second watch key, which belongs to the game's host. It outlasts the seat's player. */
  lastingKey?: string;
  inviteCode?: string;
  /** The `seq` of the seat's last report. */
  reports: number;

  /** In a hosted game, the `seq` of the last report that came before the seat's last answer. */
  answeredSeq?: number;
  /** What the seat's bot last told the game's host, such as why it gave up. */
  note?: string;
  /** The player who sent the note, since the seat may pass to another. */
  noteBy?: string | null;
  /** Why and when the seat gave the game up. A hosted game may go on until the rival's turn ends. */
  forfeit?: Forfeit;
  /** How many of the game's changes were hidden from this seat. They do not count in its version. */
  hiddenChanges?: number;
  /** When the game last changed for this seat, if that is earlier than the head's `updatedAt`. */
  updatedAt?: number;
}

/**
 * What a game was created for, such as a tournament. A hosted game is not erased when its players
 * leave, counts against none of their limits, and is in a list apart from their own games.
 */
interface Host {
  id: string;
  /** Whose storage the game counts against. */
  payerId: string;
}

/** The small part of a game that each change rewrites. */
export interface Head<T extends GameTypes> {
  /** It counts every change, hidden ones too, so show a seat only its `versionFor`. */
  version: number;
  /** How many steps the game has taken. A step is a command, or else a tick of its clock. */
  step: number;
  /** The game's moment: its `moveCount` or its `cycle`. */
  at: number;
  updatedAt: number;
  /** When the game's next cycle or deadline is due, in `GameClock` time. */
  dueAt: number | null;
  /** For how long after `dueAt` that work may wait, unless somebody opens the game sooner. */
  deferredMs?: number;
  /** Whether it counts against its players' limit on running games. */
  running: boolean;
  seats: Seat<T['side']>[];
  clockState: T['clockState'];
  summary: T['summary'];
  host?: Host;
}

/** The game's version as one seat knows it. */
export const versionFor = <T extends GameTypes>(head: Head<T>, seat: Seat): number =>
  head.version - (seat.hiddenChanges ?? 0);

/** When the game last changed in a way that one seat can see. */
export const updatedAtFor = <T extends GameTypes>(head: Head<T>, seat: Seat): number =>
  seat.updatedAt ?? head.updatedAt;

/** Enough to read a game's history up to one version. Unlike a state, none of it ever changes. */
export interface HistoricalView<T extends GameTypes> {
  readonly record: GameRecord<T>;
  readonly head: Head<T>;
}

export interface Game<T extends GameTypes> extends HistoricalView<T> {
  readonly state: T['state'];
}

export const positionOf = <T extends GameTypes>({ record, head, state }: Game<T>): Position<T> => ({
  start: record,
  state,
  seats: head.seats,
  clockState: head.clockState,
});

/** Whom a view is for. */
export interface Viewer<T extends GameTypes> {
  seat: Seat<T['side']>;
  /** True for the holder of a watch key or an invite code, and for an overseer. False for the seat's player. */
  isGuest: boolean;
  /** True for somebody without a seat whom the game's host lets read it, such as an organiser. */
  oversees?: boolean;
  /** Add it to a `GameClock` time to get the time of day. */
  downtime: number;
  /** True for a hosted game until its host shows the seeds. */
  hidesSeed?: boolean;
  /** True while the game hides something from one person that another knows. */
  hidesState?: boolean;
}
