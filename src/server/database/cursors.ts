import { InvalidInput } from '../../engine/refusal.js';

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

/** A cursor holds its list's name and the last item's key, so new items do not shift a page. */
export class Cursors {
  constructor(
    private readonly list: string,
    private readonly isKey: (key: string) => boolean,
  ) {}

  read(cursor: string | undefined): string | undefined {
    if (cursor === undefined) return undefined;
    const key = Buffer.from(cursor, 'base64url')
      .toString()
      .slice(this.list.length + 1);
    if (this.isKey(key) && this.encodeKey(key) === cursor) return key;
    const detail = 'cursor must be a nextCursor that this list gave';
    throw new InvalidInput({ pointer: '/cursor', detail });
  }

  /** @param found up to one more than `limit`: the extra item shows that there is a next page */
  page<Item>(found: Item[], limit: number, keyOf: (item: Item) => string | number): Page<Item> {
    const items = found.slice(0, limit);
    const last = found.length > limit ? items.at(-1) : undefined;
    return { items, nextCursor: last === undefined ? null : this.encodeKey(String(keyOf(last))) };
  }

  private encodeKey(key: string): string {
    return Buffer.from(`${this.list}:${key}`).toString('base64url');
  }
}
