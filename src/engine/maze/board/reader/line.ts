import { characterCount } from '../text.js';
import type { SymbolTable } from './symbol-table.js';

/** No size line or label is longer, which also bounds the work of the patterns below. */
const MAX_NOTE_LENGTH = 100;
const MAX_NUMBERS = 10;
const SEPARATORS = /[ \t,;xX×]+/;
/** Signs and fractions match too, so that `-5` is refused as a size and not as unknown symbols. */
const NUMBERS = /^(?:[-+]?\d+(?:\.\d+)?(?:[ \t,;xX×]+|$))+$/;
/** `T 20`, `Level 3`, `time=90s`, `90 s`, `1:30`, `2-1`: a number with a name, a unit or parts. */
const LABEL = /^(\p{L}[\p{L}\p{M} \t:=_-]*)?\d[\d \t:.,/x-]*[\p{L}\p{M}]*$/u;

/**
 * A first guess from the line's own text, which the lines around it may change to `row`. A line of
 * any other kind is called a note: it describes a screen, and is not part of the drawing.
 */
type Kind = 'row' | 'numbers' | 'label' | 'title';

/** A line of a file that is not blank. */
export class Line {
  /** In cells, with trailing spaces. */
  readonly length: number;
  /** In cells, without trailing spaces. */
  readonly width: number;
  /** Whether all its symbols have a meaning. Under a legend, that can be true of a number. */
  readonly hasOnlyKnownSymbols: boolean;
  /** Its numbers, if it has nothing else. */
  readonly numbers: number[];
  kind: Kind;

  /** @param number its place in the file, from 1 */
  constructor(
    readonly number: number,
    readonly text: string,
    symbols: SymbolTable,
  ) {
    this.length = characterCount(text);
    this.width = this.length - (text.length - text.trimEnd().length);
    this.hasOnlyKnownSymbols = symbols.knows(text);
    const note = text.trim();
    this.numbers = numbersIn(note);
    if (this.numbers.length > 0) this.kind = 'numbers';
    else this.kind = this.hasOnlyKnownSymbols ? 'row' : kindOfText(note);
  }

  isRightAbove(other: Line | undefined): other is Line {
    return other?.number === this.number + 1;
  }

  isBetweenRows(above: Line | undefined, below: Line | undefined): boolean {
    return above?.kind === 'row' && below?.kind === 'row' && below.number === above.number + 2;
  }
}

function numbersIn(note: string): number[] {
  if (note.length > MAX_NOTE_LENGTH || !NUMBERS.test(note)) return [];
  return note.split(SEPARATORS, MAX_NUMBERS).filter(Boolean).map(Number);
}

function kindOfText(note: string): Kind {
  if (note.includes('#') || note.includes('*')) return 'row';
  if (note.length <= MAX_NOTE_LENGTH && LABEL.test(note)) return 'label';
  return /\p{L}/u.test(note) ? 'title' : 'row';
}
