import { sentence } from '../ui/words.js';
import type { Problem } from './types.js';

const CHANGED = 'The game has changed meanwhile. Look at it again, then try again.';

/** Messages for the codes whose `detail` is written for programmers, or names things by id. */
const BY_CODE: Partial<Record<string, string>> = {
  unauthorized: 'That token is unknown, or has been replaced.',
  'wrong-registration-key': 'This server needs a registration key. Ask whoever runs it.',
  'game-not-found': 'This game has been deleted, or belongs to another account.',
  'board-not-found': 'This board has been deleted.',
  'tournament-not-found':
    'This tournament has been deleted, or you have no part in it. Ask its organiser for a link.',
  'game-not-started': 'The war begins when the second player joins.',
  'game-over': 'This game has ended.',
  'already-seated': 'You are already playing in this war.',
  'stage-locked': 'Win the stage before this one first.',
  'locked-until-end':
    'That would reveal what this game hides, so it must wait until the war has ended, or its tournament shows it.',
  'turn-ended': 'You have ended your turn. Give this order in the next one.',
  'wrong-cycle': CHANGED,
  'stale-version': CHANGED,
  'build-not-found': 'That build is already finished or cancelled.',
  'fleet-not-found': 'That fleet is gone.',
  'ship-not-found': 'One of those ships has left the fleet.',
  'fleet-not-yours': 'That fleet is the enemy’s.',
  'fleets-apart': 'Both fleets must be at the same planet.',
  'already-there': 'The fleet is already there.',
  'internal-error': 'The server has failed. Try again, or tell whoever runs it.',
};

/** What the forms call the fields of a request. */
const FIELDS: Partial<Record<string, string>> = {
  name: 'the name',
  seed: 'the seed',
  q: 'the search',
  text: 'the board text',
  legend: 'the legend',
  materials: 'the amount',
  maxCycles: 'the last cycle',
  cyclesPerTurn: 'the number of cycles in a turn',
  turnTimeoutSeconds: 'the time for a turn',
  bankSeconds: 'the time bank',
  maxMoves: 'the most moves in a game',
  startScreen: 'the first screen',
  endsAt: 'the deadline',
  roster: 'the roster',
  studentId: 'the student id',
  email: 'the e-mail',
  attempts: 'the number of attempts',
  opponents: 'the list of opponents',
  registrationKey: 'the registration key',
};

/** Replaces the path that starts a message, as in "clock.bankSeconds" or "roster.3", with its label. */
function withLabel(detail: string): string {
  return detail.replace(
    /^(?:\w+\.)*([a-z]\w*)(?:\.\d+)?(?= )/,
    (path, field: string) => FIELDS[field] ?? path,
  );
}

/** Puts a refusal by the API into a player's words. */
export function explain({ code, detail, errors }: Problem): string {
  if (BY_CODE[code]) return BY_CODE[code];
  if (code === 'too-large') return sentence(detail.replace('the body', 'a file'));
  // `detail` wraps these in a summary, such as "orders.0 is refused, so none was given".
  const causes = errors?.length ? errors.map((cause) => cause.detail) : [detail];
  return causes.map((cause) => sentence(withLabel(cause))).join(' ');
}
