import { InvalidBoard } from '../invalid-board.js';
import { BOARD_LIMITS, isSide } from '../limits.js';
import type { SymbolTable } from './symbol-table.js';
import { Line } from './line.js';

/** Enough lines for the largest board, with notes on every screen. */
const MAX_LINES = BOARD_LIMITS.maxScreens * (BOARD_LIMITS.maxSide + 22);

/** The lines of a file. Blank ones, of which there may be millions, get no object. */
export class BoardLines {
  /** The lines that are not blank. */
  readonly lines: Line[] = [];
  private readonly texts: string[];

  constructor(
    text: string,
    readonly symbols: SymbolTable,
  ) {
    this.texts = text.split('\n');
    if (this.texts.at(-1) === '') this.texts.pop();
    for (let i = 0; i < this.texts.length; i++) {
      if (this.texts[i]!.trim() !== '') this.add(new Line(i + 1, this.texts[i]!, symbols));
    }
    if (this.lines.length === 0) throw new InvalidBoard({ line: 1, detail: 'The file is empty.' });
    this.findRowsAmongNotes();
  }

  get lineCount(): number {
    return this.texts.length;
  }

  /** The text of `count` lines, blank or not, from the line numbered `first`. */
  slice(first: number, count: number): string[] {
    return this.texts.slice(first - 1, first - 1 + count);
  }

  private add(line: Line): void {
    if (this.lines.push(line) <= MAX_LINES) return;
    throw new InvalidBoard({
      line: line.number,
      detail: `The file has too many lines: a board has at most ${BOARD_LIMITS.maxScreens} screens of ${BOARD_LIMITS.maxSide} rows.`,
    });
  }

  /** A row drawn in letters or digits looks like a note, and must not be dropped as one. */
  private findRowsAmongNotes(): void {
    const { lines } = this;
    for (const [i, line] of lines.entries()) {
      const [above, below] = [lines[i - 1], lines[i + 1]];
      if (line.kind === 'row') continue;
      if (line.kind !== 'numbers') {
        if (line.isBetweenRows(above, below)) line.kind = 'row';
      } else if (isRowOfDigits(line, below)) line.kind = 'row';
      else for (const row of unknownScreenBelow(lines, i)) row.kind = 'row';
    }
  }
}

/** The N lines below a size line N, if they look like a screen that is drawn in unknown symbols. */
function unknownScreenBelow(lines: Line[], index: number): Line[] {
  const { number, numbers } = lines[index]!;
  const height = numbers[0] ?? 0;
  if (!isSide(height) || lines[index + height]?.number !== number + height) return [];
  const [first, last] = [lines[index + 1]!, lines[index + height]!];
  if (first.hasOnlyKnownSymbols || first.kind === 'row' || last.kind === 'row') return [];
  const next = lines[index + height + 1];
  if (last.isRightAbove(next) && next.kind === 'row') return [];
  const rows = lines.slice(index + 1, index + 1 + height);
  const isScreen =
    rows.every((row) => row.kind === 'title') ||
    rows.every((row) => row.length === first.length && row.length >= BOARD_LIMITS.minSide);
  return isScreen ? rows : [];
}

/** If a legend gives digits a meaning, a line of them is a size line only if the next is longer. */
function isRowOfDigits(line: Line, below: Line | undefined): boolean {
  if (!line.hasOnlyKnownSymbols || line.width < BOARD_LIMITS.minSide) return false;
  return !(isSide(line.numbers[0]!) && line.isRightAbove(below) && line.width < below.width);
}
