import { MinimaxPlayer } from './minimax-player.js';

/**
 * Turns the pack's own method on it. He searches two rounds against every reply, and keeps as much
 * of the screen as he can nearer to himself than to any ghost.
 */
export class TerritoryPlayer extends MinimaxPlayer {
  protected readonly rounds = 2;

  protected judge(): number {
    const [mine, ...theirs] = this.places.map((place) => this.atlas.distances[place]!);
    let room = 0;
    for (let place = 0; place < mine!.length; place++) {
      let ghost = 0;
      while (ghost < theirs.length && mine![place]! < theirs[ghost]![place]!) ghost++;
      if (ghost === theirs.length) room++;
    }
    return room + Math.min(...theirs.map((distances) => distances[this.places[0]!]!));
  }

  protected repliesFrom(place: number): number[] {
    const toPlayer = this.atlas.distances[this.places[0]!]!;
    return this.atlas.ghostSteps[place]!.toSorted((a, b) => toPlayer[a]! - toPlayer[b]!);
  }
}
