/** The types that make a kind of game what it is. */
export interface GameTypes {
  /** The request that made the game, with its defaults filled in. */
  setup: object;
  /** All that the engine needs to begin: the screens, or the map as it was generated. */
  world: object;
  state: object;
  command: { type: string };
  event: unknown;
  side: string;
  /** What the server keeps beside the engine's state, such as a clock. */
  terms: object;
  /** What a list shows, so that a list loads no game. */
  summary: { status: string };
  view: object;
}

export interface Origin {
  kind: 'new' | 'fork' | 'import';
  gameId?: string;
  at?: number;
}

/** What a replay starts from. */
export interface Genesis<T extends GameTypes> {
  rulesVersion: number;
  world: T['world'];
}

/** The part of a game that never changes. */
export interface GameRecord<T extends GameTypes> extends Genesis<T> {
  id: string;
  kind: string;
  createdAt: number;
  origin: Origin;
  setup: T['setup'];
}

export interface Seat<Side extends string = string> {
  side: Side;
  kind: 'person' | 'computer' | 'open';
  /** Null unless a person sits here, and has not deleted the game. */
  playerId: string | null;
  playerName: string | null;
  /** What this seat calls the game. */
  title: string;
  watchKey: string;
  inviteCode?: string;
  /** The `seq` of the seat's last report. */
  reports: number;
  commands: number;
  commandBytes: number;
}

/** The small part of a game that each change rewrites. */
export interface Head<T extends GameTypes> {
  version: number;
  /** How many steps the game has taken. A step is a command, or else a tick of its clock. */
  step: number;
  /** The game's moment: its `moveCount` or its `cycle`. */
  at: number;
  updatedAt: number;
  /** When the game next needs the server's attention, in `Uptime`. */
  dueAt: number | null;
  /** Whether it counts against its players' limit on running games. */
  running: boolean;
  seats: Seat<T['side']>[];
  terms: T['terms'];
  summary: T['summary'];
}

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
  /** By a watch key or an invite code, rather than as the seat's player. */
  isGuest: boolean;
  /** Add it to a time in `Uptime` to get the time of day. */
  downtime: number;
}
