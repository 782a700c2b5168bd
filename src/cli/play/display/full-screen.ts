import type { Scene } from '../scene.js';
import type { Display } from './display.js';
import { layOut } from './layout.js';

// ENTER switches to the alternate screen, hides the cursor and turns line wrapping off.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l';
const CLEAR = '\x1b[2J';

/** Draws in place, and sends only the lines that have changed. */
export class FullScreen implements Display {
  private scene?: Scene;
  /** The lines on the screen. It is undefined before `enter` and after `leave`. */
  private lines?: string[];

  constructor(private readonly output: NodeJS.WriteStream) {
    output.on('resize', () => this.redraw());
  }

  enter(): void {
    this.output.write(ENTER);
    this.lines = [];
    this.redraw();
  }

  leave(): void {
    if (this.lines) this.output.write(LEAVE);
    this.lines = undefined;
  }

  redraw(): void {
    if (!this.lines) return;
    this.output.write(CLEAR);
    this.lines = [];
    if (this.scene) this.show(this.scene);
  }

  show(scene: Scene): void {
    const { output, lines: old } = this;
    this.scene = scene;
    if (!old) return;
    // A serial line reports a size of zero.
    const size = { columns: output.columns || 80, rows: output.rows || 24 };
    const lines = layOut(scene, { ...size, hasColour: !process.env.NO_COLOR });
    let changes = '';
    for (let row = 0; row < Math.max(lines.length, old.length); row++) {
      if (lines[row] !== old[row]) changes += `\x1b[${row + 1};1H\x1b[K${lines[row] ?? ''}`;
    }
    output.write(changes);
    this.lines = lines;
  }

  showIdle(scene: Scene): void {
    this.show(scene);
  }
}
