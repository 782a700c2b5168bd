import type { SideReport } from './definition.js';

/** A seat's reports for a turn are cut to this many of the latest. */
export const MAX_TURN_REPORTS = 500;

/** A report as a seat is shown it. */
export interface Report {
  seq: number;
  type: string;
  at: number;
  time: string;
  text: string;
  data: object;
}

type Recorded = Omit<SideReport<string>, 'side'> & { seq: number; at: number; time: number };

/** `data` is recorded without its `type`, which generated clients need in order to pick its class. */
export function toReport({ seq, type, at, time, text, data }: Recorded): Report {
  return { seq, type, at, time: new Date(time).toISOString(), text, data: { type, ...data } };
}
