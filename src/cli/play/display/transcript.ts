import { escapeControls } from '../../../engine/escape-controls.js';
import type { Scene } from '../scene.js';
import type { Display } from './display.js';

/** Prints each scene as plain text below the last, for a pipe, a file or a dumb terminal. */
export class Transcript implements Display {
  private last = '';

  constructor(private readonly output: NodeJS.WritableStream) {}

  show(scene: Scene): void {
    this.last = render(scene);
    this.output.write(this.last);
  }

  showIdle(scene: Scene): void {
    if (render(scene) !== this.last) this.show(scene);
  }
}

function render({ rows, score, screen, screenCount, lives, message }: Scene): string {
  const status = `Score: ${score}   Screen: ${screen} of ${screenCount}   Lives: ${lives}`;
  return `${[...rows, message ? `${status}   ${message.text}` : status].map(escapeControls).join('\n')}\n\n`;
}
