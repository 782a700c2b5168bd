/** Holds work up until a test lets it go on. */
export class Gate {
  #arrive;
  #opened = new Promise((resolve) => (this.open = resolve));
  /** Resolves when the first has come to the gate. */
  reached = new Promise((resolve) => (this.#arrive = resolve));

  pass = () => {
    this.#arrive();
    return this.#opened;
  };
}
