import type { Scene } from '../scene.js';

export interface Display {
  show(scene: Scene): void;
  /** Shows the game as it waits for the player. Most often the last turn has shown just that. */
  rest(scene: Scene): void;
}
