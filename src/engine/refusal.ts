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
}
