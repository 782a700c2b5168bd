/**
 * Fixed limits and intervals. They are not settings: only tests override them, through
 * `startServer`, to reach a limit without flooding the server or waiting. Nest injects this class.
 */
export class Limits {
  /** Registrations a minute from one address. Failures to authenticate have the same limit. */
  readonly perAddressPerMinute: number = 600;
  /** How long a whole request may take to arrive. Its headers have a minute at most. */
  readonly requestTimeoutMs: number = 300_000;
  /** Requests of one player that are being handled or responded to at once. The others wait. */
  readonly requestsInProgress: number = 16;
  /** Requests of one player that may wait in any one queue. */
  readonly waitingRequests: number = 1000;
  /** Requests that one connection may send ahead of their responses. */
  readonly pipelinedRequests: number = 1000;
  /** Players whose imports are uploaded or checked at once. Each has one at a time. */
  readonly importsInProgress: number = 8;
  /** Streams, long polls and lock-step waits that one player may have open on one game. */
  readonly waitsPerGame: number = 200;
  /** The same, over all games. */
  readonly waitsPerPlayer: number = 2000;
  /** The memory that one player's waits may keep, in bodies and responses. Further waits end at once. */
  readonly waitingBytes: number = 64 * 2 ** 20;
  /** For how long after a call for turns an entrant counts as asking, so that games may begin. */
  readonly askingMs: number = 10_000;
  /** Calls for turns that are worked on at once. Keep it above `requestsInProgress`, or one player could take all. */
  readonly callsForTurns: number = 32;
  /** While others wait, a call that brings no answers begins no further games after this long. */
  readonly firstTurnMs: number = 250;
  /** While others wait, an entrant gets no further games if a turn of each of theirs takes this long in all. */
  readonly roundOfTurnsMs: number = 2000;
  /** How far the saved state of a real-time galaxy may lag behind its clock while nobody looks. */
  readonly unwatchedLagMs: number = 5000;
  /** How often a quiet stream gets a comment, so that proxies keep it open. */
  readonly streamHeartbeatMs: number = 10_000;
  /** How long the reader of a response or a stream may take nothing before it is disconnected. */
  readonly readerStallMs: number = 10_000;
  /** How long the sender of a body may send nothing before it is disconnected. */
  readonly senderStallMs: number = 20_000;
}
