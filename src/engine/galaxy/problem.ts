/** A fault in a user's document, at a JSON pointer. */
export interface Problem {
  pointer: string;
  detail: string;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

export function isWholeIn(value: number, { min, max }: Range): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}
