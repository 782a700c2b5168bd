import { safe } from '../safe-text.js';
import type { Scene } from '../scene.js';
import type { Display } from './display.js';

/** For a pipe, a file or a dumb terminal: one plain picture after another. */
export class Transcript implements Display {
  private last = '';

  constructor(private readonly output: NodeJS.WritableStream) {}

  show(scene: Scene): void {
    this.last = pictureOf(scene);
    this.output.write(this.last);
  }

  rest(scene: Scene): void {
    if (pictureOf(scene) !== this.last) this.show(scene);
  }
}

function pictureOf({ rows, score, screen, screenCount, lives, news }: Scene): string {
  const figures = `Score: ${score}   Screen: ${screen} of ${screenCount}   Lives: ${lives}`;
  return `${[...rows, news ? `${figures}   ${news.text}` : figures].map(safe).join('\n')}\n\n`;
}
