import { ApiObject, ApiString, type Dto } from '../../engine/input/fields.js';
import { ValidateInteger, ValidateString } from '../../engine/input/validators.js';
import type { Page } from './cursors.js';

export const MAX_PAGE = 500;

export class PageQuery {
  @ValidateInteger('The most items to return. Default: 50.', {
    min: 1,
    max: MAX_PAGE,
    example: 50,
    optional: true,
  })
  limit = 50;

  @ValidateString('The `nextCursor` of the previous page.', { maxLength: 200, optional: true })
  cursor?: string;
}

/** Makes the class of a page of `item`. Extend it, to give its schema a name. */
export function pageOf<Item extends object>(item: Dto<Item>): Dto<Page<Item>> {
  class PageOfItems {
    @ApiObject('This page of the list.', { type: item, isArray: true })
    items!: Item[];

    @ApiString('Pass it as `cursor` for the next page. Null at the end.', {
      nullable: true,
      example: null,
    })
    nextCursor!: string | null;
  }
  return PageOfItems;
}
