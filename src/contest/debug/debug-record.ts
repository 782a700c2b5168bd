import { jsonBytes, type DebugPart, kindOfPart, MAX_KIND_BYTES } from './debug-parts.js';

/** The latest parts of each kind that one bot has left in one game. */
export class DebugRecord {
  private readonly kinds = new Map<string, { bytes: number; sizes: Map<DebugPart, number> }>();

  add(part: DebugPart): void {
    const name = kindOfPart(part);
    const kind = this.kinds.get(name) ?? { bytes: 0, sizes: new Map<DebugPart, number>() };
    this.kinds.set(name, kind);
    const size = jsonBytes(part);
    if (size > MAX_KIND_BYTES) return;
    kind.sizes.set(part, size);
    kind.bytes += size;
    for (const [oldest, oldestSize] of kind.sizes) {
      if (kind.bytes <= MAX_KIND_BYTES) return;
      kind.sizes.delete(oldest);
      kind.bytes -= oldestSize;
    }
  }

  /** Those of one kind are together, oldest first. */
  get parts(): DebugPart[] {
    return [...this.kinds.values()].flatMap(({ sizes }) => [...sizes.keys()]);
  }
}
