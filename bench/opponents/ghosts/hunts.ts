import { generateBoard } from '../../../src/engine/maze/board/index.js';
import { type GhostStrategy, Maze } from '../../../src/engine/maze/index.js';
import { Random } from '../../../src/engine/random.js';
import { ScreenGraph } from './screen-graph.js';
import { PerfectPlayer } from './perfect-player.js';
import { MOVE_LIMIT, movesUntilCaught, type Player } from './player.js';

const SIZES = [15, 17, 19, 21];
/** The pack's weights were tuned on lower seeds, so these screens are new to it. */
const FIRST_SEED = 1000;

/** A generated screen, with loops, tunnels and no dead end. Walls replace its portals. */
export function benchmarkScreen(seed: number, size: number): string[] {
  return generateBoard({ seed, size, screens: 1 })[0]!.map((row) => row.replaceAll('&', '#'));
}

/** Hunts a fleeing player from the usual start cells, on a new screen each game. */
export function huntFleeingPlayer(
  ghosts: GhostStrategy,
  ghostCount: number,
  FleeingPlayer: new (graph: ScreenGraph, random: Random) => Player,
  games: number,
) {
  let [catches, moves] = [0, 0];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + games; seed++) {
    const rows = benchmarkScreen(seed, SIZES[seed % SIZES.length]!);
    const startScreen = ghostCount + 1;
    const maze = new Maze({ screens: Array<string[]>(startScreen).fill(rows), seed, startScreen });
    const player = new FleeingPlayer(new ScreenGraph(rows), new Random(seed, 'flight'));
    const lasted = movesUntilCaught(maze, player, ghosts);
    if (lasted !== null) catches++;
    moves += lasted ?? MOVE_LIMIT;
  }
  return { caught: catches / games, meanMoves: moves / games };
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
