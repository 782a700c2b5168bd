import type { Terrain } from '../terrain.js';
import { type DistanceTable, measureDistances } from './distances.js';

/** The memory that V8 needs for a typed array and its entry in a map, besides the contents. */
const TABLE_OVERHEAD_BYTES = 256;

/**
 * Keeps distance tables between turns, and shares them between all games whose screens have the
 * same walls and open portals. A table depends on nothing else, so a hit never changes a move.
 */
export class DistanceCache {
  private readonly layouts = new Map<string, Map<number, DistanceTable>>();
  private usedBytes = 0;

  constructor(private readonly maxBytes: number) {}

  get bytes(): number {
    return this.usedBytes;
  }

  /** @param throughPortals whether a portal may lead to any other, or is where a route ends */
  from(terrain: Terrain, start: number, throughPortals: boolean): DistanceTable {
    const usesPortals = throughPortals && terrain.portals.length > 0;
    const key = 2 * start + Number(usesPortals);
    return (
      this.layouts.get(terrain.layoutKey)?.get(key) ??
      this.add(terrain.layoutKey, key, measureDistances(terrain, start, usesPortals))
    );
  }

  private add(layoutKey: string, key: number, table: DistanceTable): DistanceTable {
    const tableBytes = table.byteLength + TABLE_OVERHEAD_BYTES;
    const layoutBytes = layoutKey.length + TABLE_OVERHEAD_BYTES;
    // The tables in use are soon measured again, so emptying a full cache costs little.
    if (this.usedBytes + tableBytes + layoutBytes > this.maxBytes) {
      this.layouts.clear();
      this.usedBytes = 0;
    }
    let tables = this.layouts.get(layoutKey);
    if (!tables) {
      this.layouts.set(layoutKey, (tables = new Map<number, DistanceTable>()));
      this.usedBytes += layoutBytes;
    }
    tables.set(key, table);
    this.usedBytes += tableBytes;
    return table;
  }
}

/** The cache that all games in this process share. */
export const distanceCache = new DistanceCache(32 * 2 ** 20);
