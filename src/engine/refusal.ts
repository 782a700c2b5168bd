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
   */
  constructor(
    readonly code: string,
    detail: string,
  ) {
    super(detail);
  }

  /** The places in the input that are at fault, if the refusal is about any. */
  get errors(): readonly Fault[] {
    return [];
  }
}
