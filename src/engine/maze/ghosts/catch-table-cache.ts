import type { Steps } from '../../steps.js';
import type { Terrain } from '../terrain.js';
import { solveCatches } from './catch-solver.js';
import type { CatchTable } from './catch-table.js';
import { WalkGraph } from './walk-graph.js';

/** The memory that V8 needs for a table's objects and its entry in a map, besides the contents. */
const TABLE_OVERHEAD_BYTES = 1024;

/**
 * Shares catch tables between all games whose screens have the same walls and open portals. A table
 * depends on nothing else, so a hit never changes a move.
 */
export class CatchTableCache {
  /** By layout, with the least recently used first. */
  private readonly tables = new Map<string, CatchTable>();
  /** By layout, in the order of asking. Only the first has started, so only it takes much memory. */
  private readonly queue = new Map<string, Steps<CatchTable>>();
  private usedBytes = 0;

  constructor(private readonly maxBytes: number) {}

  get bytes(): number {
    return this.usedBytes;
  }

  /**
   * Every caller that waits works on the first table in the queue. So no table is solved twice at
   * once, and a caller that gives up holds up nobody.
   */
  *tableFor(terrain: Terrain): Steps<CatchTable> {
    const key = terrain.layoutKey;
    let table;
    while (!(table = this.tables.get(key))) {
      if (!this.queue.has(key)) this.queue.set(key, solveCatches(new WalkGraph(terrain)));
      yield;
      this.solveOneStep();
    }
    this.tables.delete(key);
    this.tables.set(key, table);
    return table;
  }

  private solveOneStep(): void {
    const [first] = this.queue;
    if (!first) return;
    const [key, steps] = first;
    const step = steps.next();
    if (!step.done) return;
    this.queue.delete(key);
    this.add(key, step.value);
  }

  private add(key: string, table: CatchTable): void {
    this.usedBytes += bytesOf(key, table);
    for (const [oldKey, oldTable] of this.tables) {
      if (this.usedBytes <= this.maxBytes) break;
      this.tables.delete(oldKey);
      this.usedBytes -= bytesOf(oldKey, oldTable);
    }
    this.tables.set(key, table);
  }
}

const bytesOf = (key: string, table: CatchTable) => key.length + table.bytes + TABLE_OVERHEAD_BYTES;

/** The cache that all games in this process share. */
export const catchTables = new CatchTableCache(128 * 2 ** 20);
