import type { Readable } from 'node:stream';

/**
 * Splits a program's output at line feeds. `readline` would split it at U+2028 too.
 * @returns a function that ends the unfinished line, if there is one
 */
export function readLines(output: Readable, onLine: (line: string) => void): () => void {
  let unfinished = '';
  const endLine = () => {
    if (unfinished) onLine(unfinished);
    unfinished = '';
  };
  output.setEncoding('utf8').on('data', (text: string) => {
    const lines = (unfinished + text).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) onLine(line.endsWith('\r') ? line.slice(0, -1) : line);
  });
  output.on('end', endLine);
  return endLine;
}
