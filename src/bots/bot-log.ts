import { escapeControls } from '../engine/escape-controls.js';

const MAX_LENGTH = 256 * 1024;
const MAX_LINES = 4000;

/** The latest lines of a bot's debug output in one game, each with the moment at which it was read. */
export class BotLog {
  readonly lines: { at: number; log: string }[] = [];
  private length = 0;

  add(at: number, line: string): void {
    const { lines } = this;
    const log = line.slice(0, MAX_LENGTH);
    lines.push({ at, log });
    this.length += log.length;
    while (this.length > MAX_LENGTH || lines.length > MAX_LINES) {
      this.length -= lines.shift()?.log.length ?? 0;
    }
  }

  get text(): string {
    return this.lines.map(({ log }) => log).join('\n');
  }
}

export const printable = (line: string): string => escapeControls(line.replaceAll('\t', '    '));

/** As many of a text's last lines as fit in `length`, fit to print, and each after a line feed. */
export function lastLines(text: string, length: number): string {
  let tail = '';
  for (const line of text.trimEnd().split('\n').reverse()) {
    const shown = `\n${printable(line.slice(0, length))}`.slice(0, length);
    if (tail.length + shown.length > length) break;
    tail = shown + tail;
  }
  return tail.trimEnd();
}
