import { MinimaxPlayer } from './minimax-player.js';

const NEAREST_WEIGHT = 8;

/** Searches five rounds against every way for the ghosts to close in, and keeps far from them. */
export class DistancePlayer extends MinimaxPlayer {
  protected readonly rounds = 5;

  protected judge(): number {
    const toPlayer = this.atlas.distances[this.places[0]!]!;
    const gaps = this.places.slice(1).map((ghost) => toPlayer[ghost]!);
    return gaps.reduce((sum, gap) => sum + gap, NEAREST_WEIGHT * Math.min(...gaps));
  }

  protected repliesFrom(place: number): number[] {
    const toPlayer = this.atlas.distances[this.places[0]!]!;
    return this.atlas.neighbours[place]!.filter((next) => toPlayer[next]! < toPlayer[place]!);
  }
}
