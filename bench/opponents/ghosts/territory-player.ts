import { MinimaxPlayer } from './minimax-player.js';

/**
 * Flees by the pack's own method. It searches two rounds against every reply, and maximises the
 * number of cells that are nearer to the player than to any ghost.
 */
export class TerritoryPlayer extends MinimaxPlayer {
  protected readonly rounds = 2;

  protected evaluate(): number {
    const [mine, ...theirs] = this.nodes.map((node) => this.graph.distances[node]!);
    let territory = 0;
    for (let node = 0; node < mine!.length; node++) {
      let ghost = 0;
      while (ghost < theirs.length && mine![node]! < theirs[ghost]![node]!) ghost++;
      if (ghost === theirs.length) territory++;
    }
    return territory + Math.min(...theirs.map((distances) => distances[this.nodes[0]!]!));
  }

  protected repliesFrom(node: number): number[] {
    const toPlayer = this.graph.distances[this.nodes[0]!]!;
    return this.graph.ghostSteps[node]!.toSorted((a, b) => toPlayer[a]! - toPlayer[b]!);
  }
}
