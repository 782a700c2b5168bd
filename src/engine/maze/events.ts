import { EARLY_END_REASONS } from '../early-end.js';
import type { Actor, Point } from './turn.js';

export const MAZE_STATUSES = ['playing', 'won', 'lost'] as const;
export const MAZE_END_REASONS = [
  'cleared',
  'out-of-lives',
  'resigned',
  ...EARLY_END_REASONS,
] as const;
export const MAZE_REPORT_TYPES = [
  'screen.started',
  'screen.cleared',
  'portal.used',
  'life.lost',
  'game.ended',
] as const;

export type MazeStatus = (typeof MAZE_STATUSES)[number];
export type MazeEndReason = (typeof MAZE_END_REASONS)[number];
export type MazeReportType = (typeof MAZE_REPORT_TYPES)[number];

/** What each type of event, and the report made from it, carries. */
export interface MazeReportData {
  'screen.started': { screen: number; ghosts: number; cookies: number; turnOrder: Actor[] };
  'screen.cleared': { screen: number; bonus: number; score: number };
  'portal.used': {
    screen: number;
    actor: Actor;
    entrance: Point;
    exit: Point;
    portalsLeft: number;
  };
  'life.lost': { screen: number; ghost: Actor; cell: Point; lives: number };
  'game.ended': { screen: number; status: 'won' | 'lost'; reason: MazeEndReason; score: number };
}

export type MazeEvent = {
  [Type in MazeReportType]: { type: Type; data: MazeReportData[Type] };
}[MazeReportType];
