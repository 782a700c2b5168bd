import { EventEmitter } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import type { Move } from './api.js';

const MOVES = new Map<string | undefined, Move>([
  ...keysFor('up', 'w', 'k'),
  ...keysFor('down', 's', 'j'),
  ...keysFor('left', 'a', 'h'),
  ...keysFor('right', 'd', 'l'),
  ['space', 'pass'],
]);

function keysFor(move: Move, ...letters: string[]): [string, Move][] {
  return [move, ...letters].map((name) => [name, move]);
}

/** Keys, from a terminal or a pipe. Moves wait here until they have been played, so none is lost. */
export class Keyboard extends EventEmitter<{ interrupt: []; suspend: []; redraw: [] }> {
  readonly moves: Move[] = [];
  /** What follows the waiting moves. Later keys do not count. */
  ending?: 'quit' | 'resign';
  private wake?: () => void;

  constructor(private readonly input: NodeJS.ReadStream) {
    super();
    emitKeypressEvents(input);
    input.on('keypress', (_text: unknown, key: Key) => this.press(key));
    input.on('end', () => this.end('quit')).on('error', () => this.end('quit'));
  }

  get isLive(): boolean {
    return this.input.isTTY;
  }

  /** Waits for a key, or for `ms`. It never waits while there is something to do. */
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

  private press({ name, ctrl, sequence }: Key): void {
    const move = MOVES.get(name);
    if (ctrl && name === 'c') this.emit('interrupt');
    else if (ctrl && name === 'z') this.emit('suspend');
    else if (ctrl && name === 'l') this.emit('redraw');
    else if (name === 'q' || (ctrl && name === 'd')) this.end('quit');
    else if (sequence === '!') this.end('resign');
    else if (move && !this.ending) {
      this.moves.push(move);
      this.wake?.();
    }
  }
}
