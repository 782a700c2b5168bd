import { cutLog } from '../contest/debug/debug-parts.js';
import { escapeControls } from '../engine/escape-controls.js';

/** Gathers a bot's debug output, turn by turn. */
export class BotLog {
  /** The end of all that has been taken. */
  latest = '';
  private lines: string[] = [];

  add(line: string): void {
    if (!isJavaNotice(line)) this.lines.push(line);
  }

  /** What has been printed since this was last called, if anything has. */
  take(): string | undefined {
    if (this.lines.length === 0) return undefined;
    const log = cutLog(this.lines.join('\n'));
    this.lines = [];
    this.latest = cutLog(this.latest ? `${this.latest}\n${log}` : log);
    return log || undefined;
  }
}

/** Java prints this whenever it starts in the sandbox, which sets that variable. */
export const isJavaNotice = (line: string): boolean =>
  line.startsWith('Picked up JAVA_TOOL_OPTIONS:');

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
