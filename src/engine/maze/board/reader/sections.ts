import { isSide } from '../limits.js';
import type { Line } from './line.js';
import type { BoardLines } from './board-lines.js';

/** Notes, and the rows below them up to the next note. Only a file's last section has no rows. */
export interface Section {
  notes: Line[];
  rows: Line[];
  /** The number of the first line that is past the section and its trailing blank lines. */
  end: number;
}

/** Splits a file at its notes. A note that stands where a size line expects a row is that row. */
export function splitSections(source: BoardLines): Section[] {
  const { lines } = source;
  const sections: Section[] = [];
  for (let i = 0; i < lines.length;) {
    const notes: Line[] = [];
    for (let isSized = false; i < lines.length && lines[i]!.kind !== 'row'; i++) {
      if (isSized && lines[i]!.hasOnlyKnownSymbols) break;
      isSized ||= isSide(lines[i]!.numbers[0] ?? 0);
      notes.push(lines[i]!);
    }
    const lastLines = possibleLastLines(notes);
    const rows: Line[] = [];
    while (i < lines.length && isRow(lines[i]!, rows.at(-1), lines[i + 1], lastLines)) {
      rows.push(lines[i++]!);
    }
    const section = { notes, rows, end: lines[i]?.number ?? source.lineCount + 1 };
    moveTitlesToRows(section, lastLines);
    sections.push(section);
  }
  return sections;
}

/** Where the screen would end, for each number in its notes that could be its height. */
function possibleLastLines(notes: Line[]): number[] {
  const heights = new Set(notes.flatMap((note) => note.numbers.slice(0, 2)).filter(isSide));
  return Array.from(heights, (height) => notes.at(-1)!.number + height);
}

function isRow(
  line: Line,
  above: Line | undefined,
  below: Line | undefined,
  lastLines: number[],
): boolean {
  if (line.kind === 'row' || above === undefined) return true;

  const isComplete = lastLines.some((last) => last >= above.number && last < line.number);
  const isRowExpected = !isComplete && lastLines.some((last) => last >= line.number);
  const looksLikeRow = above.isRightAbove(line) && line.length === above.length;
  if (line.kind === 'numbers') {
    if (isRowExpected) return line.hasOnlyKnownSymbols || looksLikeRow || !isSide(line.numbers[0]!);
    return line.hasOnlyKnownSymbols && lastLines.length === 0 && line.isBetweenRows(above, below);
  }
  const headsSizeLine = line.isRightAbove(below) && below.kind === 'numbers';
  if (isRowExpected) return looksLikeRow || !headsSizeLine;
  return looksLikeRow && line.kind === 'title' && below?.kind !== 'numbers';
}

/** Treats titles directly above the rows as rows, unless the size line is right without them. */
function moveTitlesToRows({ notes, rows }: Section, lastLines: number[]): void {
  if (rows.length === 0 || lastLines.includes(rows.at(-1)!.number)) return;
  let first = notes.length;
  while (notes[first - 1]?.kind === 'title') {
    if (lastLines.length === 0 && !notes[first - 1]!.isRightAbove(notes[first] ?? rows[0])) break;
    first--;
  }
  rows.unshift(...notes.splice(first));
}
