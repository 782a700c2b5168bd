/** One place in a request or a file, and what is wrong there. */
export interface Fault {
  pointer?: string;
  line?: number;
  column?: number;
  detail: string;
}

/** The rules say no. Whoever throws this has changed nothing. */
export class Refusal extends Error {
  /**
   * @param code the stable, kebab-case name that clients see
   * @param detail a sentence that says what is wrong, or what to do
   * @param errors the places in the input that are at fault, if the refusal is about any
   */
  constructor(
    readonly code: string,
    detail: string,
    readonly errors: readonly Fault[] = [],
  ) {
    super(detail);
  }
}

/** The input is malformed. The message names the first fault, and `errors` lists them all. */
export class InvalidInput extends Refusal {
  constructor(...errors: Fault[]) {
    const more = errors.length > 1 ? ` (and ${errors.length - 1} more, in errors)` : '';
    super('invalid-request', `${errors[0]?.detail ?? 'invalid'}${more}`, errors);
  }
}

/** A fault whose sentence begins with its place, as in "clock.mode must be…". */
export const faultAt = (pointer: string, problem: string): Fault => ({
  pointer,
  detail: `${pointer.slice(1).replaceAll('/', '.')} ${problem}`,
});

/** A user's text, made fit to appear in a message. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);

export const gameOver = (): Refusal => new Refusal('game-over', 'this game has ended');
