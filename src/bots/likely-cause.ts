import type { GameDefinition } from '../engine/definition.js';
import { fieldsOf } from '../engine/input/fields.js';

/** What a bot has printed on standard output in a turn, and the advice for it. The first match counts. */
const CAUSES: [printed: RegExp, advice: string][] = [
  [/^\s*$/, 'It printed nothing. If it is not just slow, flush its output after each answer'],
  [/\{\s*'/, 'JSON has double quotes. In Python, print json.dumps(answer)'],
  [/^\{\s*\n\s/m, 'An answer must be on one line, so do not indent the JSON'],
  [/\}[^\n]*$/, 'Its last line has no line end. Print a newline after each answer'],
];

/** Says why a bot that has printed this may have given no answer. */
export function likelyCause(printed: string, game: GameDefinition): string {
  const [, advice] = CAUSES.find(([pattern]) => pattern.test(printed)) ?? [];
  const shapes = Object.keys(fieldsOf(game.inputs.action)).map((field) => `{"${field}": …}`);
  return advice ?? `An answer is a line of JSON: ${shapes.join(' or ')}`;
}
