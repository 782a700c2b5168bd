/** Writes screens as a board file. A rectangle's size line gives its height, then its width. */
export function makeBoardFile(screens: readonly (readonly string[])[]): string {
  return screens.map((rows) => `${sizeLine(rows)}\n${rows.join('\n')}\n`).join('\n');
}

function sizeLine(rows: readonly string[]): string {
  const width = rows[0]!.length;
  return width === rows.length ? `${width}` : `${rows.length} ${width}`;
}
