import { DIRECTIONS } from '../moves.js';
import type { Terrain } from '../terrain.js';
import { PLAYER } from '../turn.js';
import type { GhostStrategy } from './ghost-strategy.js';

const FAR = 0x7fff;

/** Each ghost for itself, along a shortest path to the player. */
export const chaseGhosts: GhostStrategy = {
  choose({ sight: { terrain, cells, order, random } }) {
    const here = cells[order[0]!]!;
    const distances = distancesTo(terrain, cells[PLAYER]!);
    const costs = DIRECTIONS.map((_, way) => {
      const next = terrain.steps[4 * here + way]!;
      return next === here ? Infinity : distances[next]!;
    });
    const least = Math.min(...costs);
    return random.pick(DIRECTIONS.filter((_, way) => costs[way] === least));
  },
};

function distancesTo(terrain: Terrain, target: number): Int16Array {
  const distances = new Int16Array(terrain.size).fill(FAR);
  const queue = [target];
  distances[target] = 0;
  for (const cell of queue) {
    for (let way = 0; way < 4; way++) {
      const next = terrain.steps[4 * cell + way]!;
      if (distances[next] !== FAR) continue;
      for (const arrival of terrain.hasPortal(next) ? terrain.portals : [next]) {
        if (distances[arrival] !== FAR) continue;
        distances[arrival] = distances[cell]! + 1;
        queue.push(arrival);
      }
    }
  }
  return distances;
}
