import { escapeControls } from '../../engine/escape-controls.js';

const BAR_WIDTH = 24;
const LOG_EVERY_MS = 10_000;
const ERASE_LINE = '\r\x1b[K';

/** Shows progress and notices on standard error, so that standard output has only the results. */
export class StatusLine {
  private readonly canRedraw = process.stderr.isTTY && process.env.TERM !== 'dumb';
  private bar = '';
  private finished = -1;
  private logged = { tenths: -1, at: 0 };
  private readonly headings = new Set<string>();

  /** A terminal gets a bar that is redrawn. A log gets a line for each tenth, and more if they are slow. */
  progress(finished: number, total: number, text = `${finished} of ${total} games played`): void {
    if (finished <= this.finished) return;
    this.finished = finished;
    const share = total > 0 ? finished / total : 0;
    const tenths = Math.floor(share * 10);
    if (this.canRedraw) {
      const bar = `[${'#'.repeat(share * BAR_WIDTH).padEnd(BAR_WIDTH)}] ${escapeControls(text)}`;
      // A bar that wrapped could not be erased.
      this.bar = bar.slice(0, (process.stderr.columns || Infinity) - 1);
      process.stderr.write(ERASE_LINE + this.bar);
    } else if (tenths > this.logged.tenths || performance.now() > this.logged.at + LOG_EVERY_MS) {
      this.logged = { tenths, at: performance.now() };
      this.say(text);
    }
  }

  say(text: string): void {
    process.stderr.write(`${this.bar && ERASE_LINE}${escapeLines(text)}\n${this.bar}`);
  }

  /** Says a notice, with its details indented, unless one with the same first line has been said. */
  sayOnce(text: string): void {
    const [heading = '', ...details] = text.split('\n');
    if (!this.headings.has(heading)) this.say([heading, ...details.map(indent)].join('\n'));
    this.headings.add(heading);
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
