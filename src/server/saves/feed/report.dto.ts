import { MOMENT } from '../../../engine/input/common.js';
import {
  ApiEnum,
  ApiField,
  ApiInteger,
  ApiString,
  type Dto,
  oneOf,
  TIMESTAMP,
} from '../../../engine/input/fields.js';
import type { Report } from '../../../engine/report.js';
import type { Page } from '../../database/cursors.js';
import { pageOf } from '../../database/page.dto.js';

export const SEQ = { min: 0, example: 3 };

const UnreadCount = ApiInteger('How many of your reports in this game are unread.', { example: 1 });
const ReadSeq = ApiInteger('Reports up to this `seq` are read.', { example: 0 });

export class ReadState {
  @UnreadCount
  unreadCount!: number;

  @ReadSeq
  readSeq!: number;
}

export type ReportPage = Page<Report> & ReadState;

/** Makes the class of one game's reports, given the class of `data` for each report type. */
export function reportWith(dataByType: Record<string, Dto>, exampleText: string): Dto<Report> {
  const types = Object.keys(dataByType);
  for (const [type, dto] of Object.entries(dataByType)) {
    ApiEnum("The report's type, again.", { values: [type] })(dto.prototype as object, 'type');
  }

  const known = oneOf('type', dataByType);
  const data = {
    anyOf: [
      known,
      // A later release may add types. With no `properties`, this does not stop TypeScript narrowing.
      { type: 'object', not: { properties: { type: { type: 'string', enum: types } } } },
    ],
    'x-schema-by-type': known.discriminator.mapping,
  };

  class AnyReport {
    @ApiInteger("The report's number. It counts from 1 for each seat, without gaps.", {
      example: 1,
    })
    seq!: number;

    @ApiEnum('What happened.', { values: types, open: true })
    type!: string;

    @ApiInteger('The `moveCount` or `cycle` at which it happened.', MOMENT)
    at!: number;

    @ApiString('When it happened.', TIMESTAMP)
    time!: string;

    @ApiString('The report as a sentence.', { example: exampleText })
    text!: string;

    @ApiField('The details. Their own `type` says which schema they have.', data, {
      models: Object.values(dataByType),
    })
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
