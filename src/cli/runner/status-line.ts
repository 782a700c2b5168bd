import { escapeControls } from '../../engine/escape-controls.js';

const BAR_WIDTH = 24;
const ERASE_LINE = '\r\x1b[K';

/** Shows progress and notices on standard error, so that standard output has only the results. */
export class StatusLine {
  private readonly canRedraw = process.stderr.isTTY && process.env.TERM !== 'dumb';
  private bar = '';
  private finished = -1;
  private tenths = -1;

  /** A terminal gets a bar that is redrawn, and a log a line for each tenth. */
  progress(finished: number, total: number): void {
    if (finished <= this.finished) return;
    this.finished = finished;
    const share = total > 0 ? finished / total : 0;
    const text = `${finished} of ${total} games played`;
    if (this.canRedraw) {
      this.bar = `[${'#'.repeat(share * BAR_WIDTH).padEnd(BAR_WIDTH)}] ${text}`;
      process.stderr.write(ERASE_LINE + this.bar);
    } else if (Math.floor(share * 10) > this.tenths) {
      this.tenths = Math.floor(share * 10);
      this.say(text);
    }
  }

  say(text: string): void {
    process.stderr.write(`${this.bar && ERASE_LINE}${escapeLines(text)}\n${this.bar}`);
  }

  /** Removes the bar for good. */
  close(): void {
    if (this.bar) process.stderr.write(ERASE_LINE);
    this.bar = '';
    this.finished = Infinity;
  }
}

/** Makes text of several lines safe to print. */
export const escapeLines = (text: string): string =>
  text.split('\n').map(escapeControls).join('\n');

export const indent = (text: string): string => text.replace(/^/gm, '    ');
