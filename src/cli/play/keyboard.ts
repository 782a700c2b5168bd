import { EventEmitter } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import type { Move } from './types.js';

/**
 * A terminal reports characters, not keys. So each list also has what the same keys type on the
 * Russian, Ukrainian and Hebrew layouts, in that order.
 */
const KEYS: [Move | 'quit', string[]][] = [
  ['up', ['up', 'w', 'k', 'ц', 'л', "'", '\u05f3', '\u05dc']],
  ['down', ['down', 's', 'j', 'ы', 'о', 'і', '\u05d3', '\u05d7']],
  ['left', ['left', 'a', 'h', 'ф', 'р', '\u05e9', '\u05d9']],
  ['right', ['right', 'd', 'l', 'в', 'д', '\u05d2', '\u05da']],
  ['pass', ['space']],
  ['quit', ['q', 'й', '/']],
];

const actionOf = (key: string) => KEYS.find(([, keys]) => keys.includes(key))?.[0];

/** Reads keys from a terminal or a pipe. Moves are queued until they are played, so none is lost. */
export class Keyboard extends EventEmitter<{ interrupt: []; suspend: []; redraw: [] }> {
  readonly moves: Move[] = [];
  /** What to do once the queued moves are played. Keys pressed after it is set are ignored. */
  ending?: 'quit' | 'resign';
  private wake?: () => void;

  constructor(private readonly input: NodeJS.ReadStream) {
    super();
    emitKeypressEvents(input);
    input.on('keypress', (_text: unknown, key: Key) => this.press(key));
    input.on('end', () => this.end('quit')).on('error', () => this.end('quit'));
  }

  get isInteractive(): boolean {
    return this.input.isTTY;
  }

  /** Waits for a key, or for at most `ms`. It returns at once if a key is already queued. */
  async idle(ms?: number): Promise<void> {
    if (this.moves.length > 0 || this.ending) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      if (ms !== undefined) timer = setTimeout(resolve, ms);
    });
    clearTimeout(timer);
  }

  end(ending: 'quit' | 'resign'): void {
    this.ending ??= ending;
    this.wake?.();
  }

  private press({ name, ctrl, sequence = '' }: Key): void {
    const action = actionOf(name ?? sequence.toLowerCase());
    if (ctrl && name === 'c') this.emit('interrupt');
    else if (ctrl && name === 'z') this.emit('suspend');
    else if (ctrl && name === 'l') this.emit('redraw');
    else if (action === 'quit' || (ctrl && name === 'd')) this.end('quit');
    else if (sequence === '!') this.end('resign');
    else if (action && !this.ending) {
      this.moves.push(action);
      this.wake?.();
    }
  }
}
