/** The server's own problems: status and meaning by code. The games' rules add refusals. */
const PROBLEMS = {
  'invalid-request': [400, 'The request is malformed, or a field is unknown or invalid.'],
  unauthorized: [401, 'The token is missing, wrong or replaced.'],
  'forbidden-origin': [403, 'The request is from a web page that `CORS_ORIGINS` does not list.'],
  'forbidden-host': [403, 'The server listens on loopback, and `Host` names another machine.'],
  'wrong-registration-key': [403, 'This server takes new players only with its registration key.'],
  'organiser-only': [
    403,
    "Only an organiser may do this, or in some cases only the tournament's owner.",
  ],
  'game-not-found': [404, 'No game that you may see has this id.'],
  'board-not-found': [404, 'No board that you may see has this id.'],
  'system-not-found': [404, 'The galaxy has no system with that id.'],
  'assistant-not-found': [404, 'The tournament has no assistant with this player id.'],
  'tournament-not-found': [404, 'No tournament that you may see has this id.'],
  'entry-not-found': [404, 'The tournament has no entry with this id.'],
  'route-not-found': [404, 'The API has no such route.'],
  'method-not-allowed': [405, 'The route does not take this method. `Allow` lists those it takes.'],
  'request-timeout': [408, 'The request took too long to arrive.'],
  'game-over': [409, 'The game has ended, and takes no more commands.'],
  'limit-reached': [409, 'One of the limits on counts is reached.'],
  'moment-not-reached': [409, 'The game has not reached this moment.'],
  'built-in-board': [409, 'A built-in board cannot be deleted.'],
  'game-not-started': [409, 'The galaxy is waiting for its second player.'],
  'locked-until-end': [
    409,
    'It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it.',
  ],
  'already-seated': [409, 'You already have a seat in this galaxy.'],
  'wrong-clock': [409, 'The command is for the other kind of clock.'],
  'wrong-cycle': [409, 'The galaxy is not at the cycle given as `ifCycle`.'],
  'turn-ended': [409, 'You have ended your turn, and can give orders again at the next stop.'],
  'stage-locked': [409, 'An earlier stage of the campaign must be won first.'],
  'already-entered': [409, 'You already have an entry in this tournament.'],
  'not-entered': [409, 'You have no entry in this tournament.'],
  'not-in-tournament': [409, 'The game is not part of a tournament.'],
  'name-taken': [409, 'Another entry has this name.'],
  'entries-closed': [409, 'The tournament has started, and takes no new entries.'],
  'too-few-entrants': [409, 'With these entries there is no game to play.'],
  'tournament-over': [409, 'The tournament has finished, or your time in it has.'],
  'attempt-unfinished': [409, 'Your present attempt still has games to play.'],
  'no-attempts-left': [409, 'You have begun all your attempts.'],
  'wrong-moment': [409, 'The game does not wait for this side, or not in this turn.'],
  'stale-version': [412, 'The game has changed since the `If-Match` tag was issued.'],
  'too-large': [413, 'The body is over the limit.'],
  'invalid-board': [422, 'The board file cannot be read. `errors` gives lines and columns.'],
  'invalid-save': [422, 'The save is truncated, edited, or from a newer release.'],
  'idempotency-key-reused': [422, 'The `Idempotency-Key` was used for another request.'],
  'rate-limited': [429, 'Too many requests. Wait as long as `Retry-After` says.'],
  'headers-too-large': [431, 'The URL and the headers are over the limit.'],
  'game-damaged': [
    500,
    'What is stored of this game cannot be read. Other games are not affected.',
  ],
  'internal-error': [500, 'The server has a fault, which is in its log.'],
  overloaded: [503, 'A queue is full. Retry with the same `Idempotency-Key`.'],
  'storage-unavailable': [503, 'The database failed. Retry with the same `Idempotency-Key`.'],
} as const satisfies Record<string, readonly [number, string]>;

export type ProblemCode = keyof typeof PROBLEMS;

/** The meanings of some codes, as a route lists its refusals. */
export const meanings = (...codes: ProblemCode[]): Record<string, string> =>
  Object.fromEntries(codes.map((code) => [code, PROBLEMS[code][1]]));

/** The rules refuse with 409, unless the order names something that does not exist. */
export function statusOf(code: string): number {
  if (Object.hasOwn(PROBLEMS, code)) return PROBLEMS[code as ProblemCode][0];
  return code.endsWith('-not-found') ? 404 : 409;
}
