/** What an answer looks like that has gone wrong, and the advice for it. The first match counts. */
const MISTAKES: [printed: RegExp, advice: string][] = [
  [/\{\s*'/, 'JSON has double quotes. In Python, print json.dumps(answer)'],
  [/^\{\s*\n\s/m, 'An answer must be on one line, so do not indent the JSON'],
  [/\}[^\n]*$/, 'Its last line has no line end. Print a newline after each answer'],
];

/**
 * Says why a bot has given no answer, from what it has printed on standard output in this turn.
 * @param hasAnswered if it has in an earlier turn, and shows no mistake now, it is only thinking
 */
export function likelyCause(
  printed: string,
  hasAnswered: boolean,
  actionFields: string[],
): string | undefined {
  const [, advice] = MISTAKES.find(([pattern]) => pattern.test(printed)) ?? [];
  if (advice !== undefined || hasAnswered) return advice;
  if (printed.trim() === '') {
    return 'It printed nothing on standard output. If it is not just slow, flush that after each answer';
  }
  const shapes = actionFields.map((field) => `{"${field}": …}`);
  return `An answer is a line of JSON: ${shapes.join(' or ')}`;
}
