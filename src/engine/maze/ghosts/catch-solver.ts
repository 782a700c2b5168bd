import type { Steps } from '../../steps.js';
import { CatchTable, MAX_MOVES, pairOf } from './catch-table.js';
import type { WalkGraph } from './walk-graph.js';

/**
 * Makes a screen's table by retrograde analysis. Pass 1 finds the positions in which the player is
 * caught after one move, pass 2 after two, and so on. Nothing large is allocated until it starts.
 */
export function* solveCatches(graph: WalkGraph): Steps<CatchTable> {
  const solver = new CatchSolver(graph);
  for (let a = 0; a < graph.size; a++) {
    solver.setUp(a);
    yield;
  }
  for (let pass = 1; pass <= MAX_MOVES && solver.startPass(); pass++) {
    for (let a = 0; a < graph.size; a++) {
      for (let b = 0; b <= a; b++) solver.update(a, b, pass);
      yield;
    }
  }
  return new CatchTable(graph.nodeOf, graph.size, solver.moves);
}

/**
 * A trap is a node where the ghosts, who are next, can force a catch. Each pair of ghost nodes has
 * its own traps, kept as one bit for each node, so that a ghost's move is undone for 32 at a time.
 */
class CatchSolver {
  /**
   * The table. Until a position is solved, its entry is `MAX_MOVES` plus the number of the player's
   * moves that are not known to lead into a trap.
   */
  readonly moves: Uint8Array;
  private readonly size: number;
  private readonly unsolvedRow: Uint8Array;
  private readonly wordsPerPair: number;
  /** The traps that `moves` already takes into account. */
  private readonly counted: Int32Array;
  /** The traps that this pass is to count, and those that it finds for the next. */
  private traps: Int32Array;
  private nextTraps: Int32Array;
  private hasNextTraps = true;
  /** For each node, where a move to it can start. */
  private readonly playerOrigins: NodeLists;
  private readonly ghostOrigins: NodeLists;
  /** The player's nodes that the current `update` has solved, as bits. */
  private readonly solved: Int32Array;

  constructor(private readonly graph: WalkGraph) {
    const pairs = pairOf(graph.size, 0);
    this.size = graph.size;
    this.moves = new Uint8Array(pairs * graph.size);
    this.unsolvedRow = Uint8Array.from(graph.playerMoves, ({ length }) => MAX_MOVES + length);
    this.wordsPerPair = Math.ceil(graph.size / 32);
    this.counted = new Int32Array(pairs * this.wordsPerPair);
    this.traps = new Int32Array(this.counted.length);
    this.nextTraps = new Int32Array(this.counted.length);
    this.playerOrigins = originsOf(graph.playerMoves);
    this.ghostOrigins = originsOf(graph.ghostMoves);
    this.solved = new Int32Array(this.wordsPerPair);
  }

  /** Prepares the pairs whose greater node is `a`. Their first traps are the catches in one step. */
  setUp(a: number): void {
    for (let b = 0; b <= a; b++) {
      const pair = pairOf(a, b);
      this.moves.set(this.unsolvedRow, pair * this.size);
      this.addThreats(pair, a);
      this.addThreats(pair, b);
    }
  }

  /** Returns false if the last pass solved nothing, so that the table is complete. */
  startPass(): boolean {
    const { hasNextTraps } = this;
    [this.traps, this.nextTraps] = [this.nextTraps, this.traps];
    this.hasNextTraps = false;
    return hasNextTraps;
  }

  /** Counts the new traps of ghosts at `a` and `b`. A node is solved when its every move is into one. */
  update(a: number, b: number, pass: number): void {
    const { moves, counted, traps, solved, wordsPerPair } = this;
    const { starts, nodes } = this.playerOrigins;
    const pair = pairOf(a, b);
    const row = pair * this.size;
    let hasSolved = false;
    for (let word = 0, at = pair * wordsPerPair; word < wordsPerPair; word++, at++) {
      let bits = traps[at]! & ~counted[at]!;
      counted[at]! |= bits;
      while (bits !== 0) {
        const bit = 31 - Math.clz32(bits);
        bits ^= 1 << bit;
        const trap = 32 * word + bit;
        for (let i = starts[trap]!, end = starts[trap + 1]!; i < end; i++) {
          const player = nodes[i]!;
          if (--moves[row + player]! !== MAX_MOVES) continue;
          moves[row + player] = pass;
          solved[player >> 5]! |= 1 << (player & 31);
          hasSolved = true;
        }
      }
    }
    if (hasSolved) this.passBack(a, b);
  }

  /** The nodes just solved become traps for every pair of ghosts that can move to `a` and `b`. */
  private passBack(a: number, b: number): void {
    const { nextTraps, solved, wordsPerPair } = this;
    const { starts, nodes } = this.ghostOrigins;
    for (let word = 0; word < wordsPerPair; word++) {
      const bits = solved[word]!;
      if (bits === 0) continue;
      solved[word] = 0;
      for (let i = starts[a]!; i < starts[a + 1]!; i++) {
        for (let j = starts[b]!; j < starts[b + 1]!; j++) {
          nextTraps[pairOf(nodes[i]!, nodes[j]!) * wordsPerPair + word]! |= bits;
        }
      }
    }
    this.hasNextTraps = true;
  }

  private addThreats(pair: number, ghost: number): void {
    for (const node of this.graph.threats[ghost]!) {
      this.nextTraps[pair * this.wordsPerPair + (node >> 5)]! |= 1 << (node & 31);
    }
  }
}

/** The list of node `n` runs from `nodes[starts[n]]` up to, but not including, `nodes[starts[n + 1]]`. */
interface NodeLists {
  starts: Uint16Array;
  nodes: Uint16Array;
}

function originsOf(moves: readonly number[][]): NodeLists {
  const origins = moves.map((): number[] => []);
  moves.forEach((targets, from) => targets.forEach((to) => origins[to]!.push(from)));
  const starts = new Uint16Array(moves.length + 1);
  origins.forEach(({ length }, node) => (starts[node + 1] = starts[node]! + length));
  return { starts, nodes: Uint16Array.from(origins.flat()) };
}
