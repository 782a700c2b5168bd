import { MaxLength } from 'class-validator';
import { GAMES } from '../engine/games.js';
import { ApiField, ApiObject, combine, fieldsOf } from '../engine/input/fields.js';
import { ValidateBoolean, ValidateField } from '../engine/input/validators.js';
import { InvalidInput } from '../engine/refusal.js';
import { Drawing } from './debug/drawing.dto.js';
import { contestOf, type Seating } from './tournament.js';

const MAX_NOTE = 2000;

const Actions = combine(GAMES.map(({ inputs }) => inputs.action));

/** What a bot answers to a turn. The inherited fields are the actions of all games. */
export class Answer extends Actions {
  @ValidateBoolean('True gives up the game.', { optional: true })
  resign?: boolean;

  @ValidateField(
    ApiField(
      'Why the bot gave up. Once the game has ended, its sender sees it, and so do organisers who are not its rival.',
      { type: 'string', maxLength: MAX_NOTE },
      { optional: true },
    ),
    `text of up to ${MAX_NOTE} characters`,
    { optional: true },
    (options) => [MaxLength(MAX_NOTE, options)],
  )
  note?: string;

  // `readDrawing` checks it, so that a malformed one does not refuse the answer.
  @ValidateField(
    ApiObject('What to draw on the replay of this turn. A malformed one is dropped.', {
      type: Drawing,
      optional: true,
    }),
    'anything',
    { optional: true },
    () => [],
  )
  debug?: unknown;
}

/** An answer as a bot prints it. `wantsEnd` asks for a last line with the finished game. */
export type BotAnswer = Partial<Record<'debug' | 'wantsEnd', unknown>>;

/** The fields with which a bot in this seat plays a turn. */
export const actionFieldsOf = (seating: Seating): string[] =>
  Object.keys(fieldsOf(contestOf(seating).turns.answer));

/** These go with an answer, and do not make one. */
const EXTRAS = ['debug', 'wantsEnd'];

/** The fields of a game's second seat are left out, so that a player may print `{"ghosts": […]}` as debug output. */
const COMMON_FIELDS = [
  ...GAMES.flatMap(({ name }) => actionFieldsOf({ game: name })),
  'resign',
  'note',
  ...EXTRAS,
];

/**
 * Reads a line of a bot's output, unless it is debug output: anything but a JSON object, or one that
 * has only fields which no answer has. Such fields are dropped, so a bot can answer only its own game.
 * @param actionFields those of the bot's seat
 */
export function parseAnswer(line: string, actionFields: string[]): BotAnswer | undefined {
  // `trim` also removes the byte-order mark that some runtimes print first.
  const text = line.trim();
  if (!text.startsWith('{')) return undefined;
  try {
    const answer = JSON.parse(text) as object;
    const given = Object.keys(answer);
    const isKnown = (name: string) => COMMON_FIELDS.includes(name) || actionFields.includes(name);
    for (const name of given) if (!isKnown(name)) Reflect.deleteProperty(answer, name);
    const isAnswer = given.some((name) => isKnown(name) && !EXTRAS.includes(name));
    return isAnswer || given.length === 0 ? answer : undefined;
  } catch {
    return undefined;
  }
}

const CHOICES = [...Object.keys(fieldsOf(Actions)), 'resign'];

/** Refuses an answer unless it either resigns, or has one field of this seat's action. */
export function checkAnswer(seating: Seating, answer: Answer): void {
  const allowed = [...actionFieldsOf(seating), 'resign'];
  const given = CHOICES.filter((field) => (Reflect.get(answer, field) ?? false) !== false);
  if (given.length === 1 && given.every((field) => allowed.includes(field))) return;
  const { isSymmetric, sides } = contestOf(seating);
  const seat = isSymmetric ? '' : `, since you play the ${sides[0]}`;
  throw new InvalidInput({ detail: `give exactly one of ${allowed.join(', ')}${seat}` });
}
