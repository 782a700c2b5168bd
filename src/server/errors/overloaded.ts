/** A bounded queue is full. The work was not taken on, and may be offered again. */
export class Overloaded extends Error {}
