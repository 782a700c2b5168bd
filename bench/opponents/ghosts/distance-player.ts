import { MinimaxPlayer } from './minimax-player.js';

const NEAREST_WEIGHT = 8;

/** Searches five rounds against every way for the ghosts to close in, and keeps far from them. */
export class DistancePlayer extends MinimaxPlayer {
  protected readonly rounds = 5;

  protected evaluate(): number {
    const toPlayer = this.graph.distances[this.nodes[0]!]!;
    const distances = this.nodes.slice(1).map((ghost) => toPlayer[ghost]!);
    return distances.reduce(
      (sum, distance) => sum + distance,
      NEAREST_WEIGHT * Math.min(...distances),
    );
  }

  protected repliesFrom(node: number): number[] {
    const toPlayer = this.graph.distances[this.nodes[0]!]!;
    return this.graph.neighbours[node]!.filter((next) => toPlayer[next]! < toPlayer[node]!);
  }
}
