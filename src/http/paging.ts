import { Problem } from './problems/problem.js';
import { Field, Optional, type Dto } from './schema/fields.js';
import { integer, listOf, nullable, object, text } from './schema/shapes.js';

export const MAX_PAGE = 500;

export class PageQuery {
  @Optional('The most items to give. Default: 50.', integer(50, { min: 1, max: MAX_PAGE }))
  limit = 50;

  @Optional('The `nextCursor` of the page before.', text('', 200))
  cursor?: string;
}

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

/** The class of a page of `item`, to be extended under a name of its own. */
export function pageOf<Item extends object>(item: Dto<Item>): Dto<Page<Item>> {
  class PageOfItems {
    @Field('This page of the list.', listOf(object(item)))
    items!: Item[];

    @Field(
      'Pass it as `cursor` for the next page. Null at the end.',
      nullable(text(''), () => null),
    )
    nextCursor!: string | null;
  }
  return PageOfItems;
}

/** A cursor holds its list's name and the last item's key, so a growing list shifts nothing. */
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
    if (this.isKey(key) && this.write(key) === cursor) return key;
    const detail = 'cursor must be a nextCursor that this list gave';
    throw Problem.invalid({ pointer: '/cursor', detail });
  }

  /** @param found up to one more than `limit`: the extra item shows that there is a next page */
  page<Item>(found: Item[], limit: number, keyOf: (item: Item) => string | number): Page<Item> {
    const items = found.slice(0, limit);
    const last = found.length > limit ? items.at(-1) : undefined;
    return { items, nextCursor: last === undefined ? null : this.write(String(keyOf(last))) };
  }

  private write(key: string): string {
    return Buffer.from(`${this.list}:${key}`).toString('base64url');
  }
}
