import { pageOf, type Page } from '../../http/paging.js';
import { exampleOf, refTo } from '../../http/schema/components.js';
import { Field, type Dto, type Shape } from '../../http/schema/fields.js';
import { integer, openChoice, text, timestamp } from '../../http/schema/shapes.js';
import { MOMENT } from '../api/game.dto.js';

export const SEQ = integer(3, { min: 0 });

export interface Report {
  seq: number;
  type: string;
  at: number;
  time: string;
  text: string;
  data: object;
}

const UnreadCount = Field('How many of all my reports are unread.', integer(1));
const ReadSeq = Field('Reports up to this `seq` are read.', integer(0));

export class ReadState {
  @UnreadCount
  unreadCount!: number;

  @ReadSeq
  readSeq!: number;
}

export type ReportPage = Page<Report> & ReadState;

/** The class of one game's reports, given the class of each type's data. */
export function reportWith(dataByType: Record<string, Dto>, exampleText: string): Dto<Report> {
  const dtos = Object.entries(dataByType);
  const data: Shape = {
    schema: () => ({
      anyOf: [...dtos.map(([, dto]) => refTo(dto)), { type: 'object', additionalProperties: true }],
      'x-schema-by-type': Object.fromEntries(dtos.map(([type, dto]) => [type, refTo(dto).$ref])),
    }),
    example: () => dtos.map(([, dto]) => exampleOf(dto))[0],
    expected: 'an object',
    accepts: () => true,
  };

  class AnyReport {
    @Field('Runs 1, 2, 3… for each seat, without gaps.', integer(1))
    seq!: number;

    @Field('What happened.', openChoice(Object.keys(dataByType)))
    type!: string;

    @Field('The `moveCount` or `cycle` at which it happened.', MOMENT)
    at!: number;

    @Field('When it happened.', timestamp())
    time!: string;

    @Field('The same as a sentence.', text(exampleText))
    text!: string;

    @Field('The particulars. Each type has the schema that is named after it.', data)
    data!: object;
  }
  return AnyReport;
}

export function reportPageOf(report: Dto<Report>): Dto<ReportPage> {
  class AnyReportPage extends pageOf(report) {
    @UnreadCount
    unreadCount!: number;

    @ReadSeq
    readSeq!: number;
  }
  return AnyReportPage;
}
