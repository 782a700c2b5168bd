import { generateBoard } from '../../../src/engine/maze/board/index.js';
import { type GhostStrategy, Maze } from '../../../src/engine/maze/index.js';
import { Random } from '../../../src/engine/random.js';
import { ScreenGraph } from './screen-graph.js';
import { PerfectPlayer } from './perfect-player.js';
import { PortalPlayer } from './portal-player.js';
import { MOVE_LIMIT, movesUntilCaught, type FleeingPlayer } from './player.js';

const SIZES = [15, 17, 19, 21];
/** The ghosts were tuned on lower seeds, so these screens are new to them. */
const FIRST_SEED = 1000;

export const seedsOf = (count: number) => Array.from({ length: count }, (_, i) => FIRST_SEED + i);

const generatedScreen = (seed: number, size: number) =>
  generateBoard({ seed, size, screens: 1 })[0]!;

/** A generated screen, with loops, tunnels and no dead end. Walls replace its portals. */
export function benchmarkScreen(seed: number, size: number): string[] {
  return generatedScreen(seed, size).map((row) => row.replaceAll('&', '#'));
}

/** Hunts a fleeing player from the usual start cells of a seed's screen. Null means no catch. */
export function huntOnce(
  ghosts: GhostStrategy,
  ghostCount: number,
  Fleeing: FleeingPlayer,
  seed: number,
  withPortals = false,
): number | null {
  const size = SIZES[seed % SIZES.length]!;
  const rows = withPortals ? generatedScreen(seed, size) : benchmarkScreen(seed, size);
  const startScreen = ghostCount + 1;
  const maze = new Maze({ screens: Array<string[]>(startScreen).fill(rows), seed, startScreen });
  return movesUntilCaught(maze, new PortalPlayer(Fleeing, new Random(seed, 'flight')), ghosts);
}

export function summarise(hunts: (number | null)[]) {
  const catches = hunts.filter((lasted) => lasted !== null).length;
  const moves = hunts.reduce((sum: number, lasted) => sum + (lasted ?? MOVE_LIMIT), 0);
  return { caught: catches / hunts.length, meanMoves: moves / hunts.length };
}

export function huntFleeingPlayer(
  ghosts: GhostStrategy,
  ghostCount: number,
  Fleeing: FleeingPlayer,
  games: number,
) {
  return summarise(seedsOf(games).map((seed) => huntOnce(ghosts, ghostCount, Fleeing, seed)));
}

/**
 * Draws positions of two ghosts and the player, and plays out those where a catch can be forced.
 * `moves` and `fewestMoves` are totals over the catches: the ghosts' own, and the best possible.
 */
export function huntPerfectPlayer(ghosts: GhostStrategy, screen: string[], draws: number) {
  const graph = new ScreenGraph(screen);
  const player = new PerfectPlayer(graph);
  const random = new Random(0, 'positions');
  // The one cookie is walled into a corner, so that the hunt cannot end with a cleared screen.
  const rows = screen.map((row, y) => (y === 0 ? `*${row.slice(1)}` : row.replaceAll('*', ' ')));
  const result = { positions: 0, catches: 0, moves: 0, fewestMoves: 0 };
  for (let seed = 0; seed < draws; seed++) {
    const nodes = [0, 1, 2].map(() => random.below(graph.cells.length));
    const fewestMoves = player.movesLeft(nodes);
    if (fewestMoves === null || fewestMoves === 0) continue;
    const setup = { screens: [rows], seed, startScreen: 1 };
    const cells = nodes.map((node) => graph.cells[node]!);
    const maze = Maze.restore(setup, { ...new Maze(setup).snapshot(), cells, order: [0, 1, 2] });
    const lasted = movesUntilCaught(maze, player, ghosts);
    result.positions++;
    if (lasted === null) continue;
    result.catches++;
    result.moves += lasted;
    result.fewestMoves += fewestMoves;
  }
  return result;
}
