import type { Scene } from '../scene.js';

export interface Display {
  show(scene: Scene): void;
  /** Shows the game as it waits for the player. The last turn has usually shown the same scene. */
  showIdle(scene: Scene): void;
}
