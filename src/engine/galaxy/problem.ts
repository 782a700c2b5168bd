/** A fault in a user's document, at a JSON pointer. */
export interface Problem {
  pointer: string;
  detail: string;
}

/** RFC 6901: a key as one step of a pointer. */
export function pointerStep(key: string): string {
  return `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

export function isWholeIn(value: number, { min, max }: Range): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}
