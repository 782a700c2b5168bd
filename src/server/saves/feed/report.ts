import type { Page } from '../../database/cursors.js';

export interface Report {
  seq: number;
  type: string;
  at: number;
  time: string;
  text: string;
  data: object;
}

export interface ReadState {
  unreadCount: number;
  readSeq: number;
}

export type ReportPage = Page<Report> & ReadState;
