import type { EarlyEndReason } from '../../engine/early-end.js';

/** The most commands that one seat may give in a game. */
export const MAX_COMMANDS = 200_000;

/** The types in which one kind of game differs from another. */
export interface GameTypes {
  /** The request that made the game, with its defaults filled in. */
  setup: object;
  /** All that the engine needs to begin: the screens, or the map as it was generated. */
  world: object;
  state: object;
  command: { type: string };
  event: unknown;
  side: string;
  /** The state of the game's clock, which the server keeps beside the engine's state. */
  clockState: object;
  /** What a list shows, so that a list loads no game. Its fields hold no objects or lists. */
  summary: { status: string };
  view: object;
}

export interface Origin {
  kind: 'new' | 'fork' | 'import';
  gameId?: string;
  at?: number;
}

/** How a clock or a tournament ends a game. Without a winner, a galaxy is a draw. A maze is lost. */
export interface Ending<Side extends string> {
  reason: EarlyEndReason;
  winner?: Side;
}

/** Whether a command only ends its game. A fork leaves it out, and a full seat can still give it. */
export const isEnding = ({ type }: { type: string }): boolean =>
  type === 'resign' || type === 'end';

/** What a replay starts from. */
export interface InitialState<T extends GameTypes> {
  rulesVersion: number;
  world: T['world'];
}

/** The part of a game that never changes. */
export interface GameRecord<T extends GameTypes> extends InitialState<T> {
  id: string;
  kind: string;
  createdAt: number;
  origin: Origin;
  setup: T['setup'];
}

export interface Seat<Side extends string = string> {
  side: Side;
  kind: 'person' | 'computer' | 'open';
  /** The computer's level. Seats saved by release 1.0 lack it, and have it in the game's setup. */
  level?: string;
  /** The computer's own seed, if it does not draw on the game's. */
  seed?: number;
  /** Null unless a person sits here, and has not deleted the game. */
  playerId: string | null;
  playerName: string | null;
  /** What this seat calls the game. */
  title: string;
  watchKey: string;
  /** A second watch key, which belongs to the game's host. It outlasts the seat's player. */
  lastingKey?: string;
  inviteCode?: string;
  /** The `seq` of the seat's last report. */
  reports: number;
  commands: number;
  commandBytes: number;
  /** In a hosted game, the `seq` of the last report that came before the seat's last answer. */
  answeredSeq?: number;
  /** What the seat's bot last told the game's host, such as why it gave up. */
  note?: string;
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
export interface Past<T extends GameTypes> {
  readonly record: GameRecord<T>;
  readonly head: Head<T>;
}

export interface Game<T extends GameTypes> extends Past<T> {
  readonly state: T['state'];
}

/** A command as the journal and a save file hold it: with who gave it, and at what moment. */
export type Entry<T extends GameTypes> = T['command'] & { at: number; side: T['side'] };

/** Whom a view is for. */
export interface Viewer<T extends GameTypes> {
  seat: Seat<T['side']>;
  /** True for the holder of a watch key or an invite code, and false for the seat's player. */
  isGuest: boolean;
  /** Add it to a `GameClock` time to get the time of day. */
  downtime: number;
  /** True for a hosted game until its host has ended. */
  hidesSeed?: boolean;
}
