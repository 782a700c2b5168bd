import { EARLY_END_REASONS } from '../early-end.js';
import type { MAZE_REPORTS } from './dto/report.dto.js';

export const MAZE_STATUSES = ['playing', 'won', 'lost'] as const;
export const MAZE_END_REASONS = ['cleared', 'out-of-lives', ...EARLY_END_REASONS] as const;
export type MazeStatus = (typeof MAZE_STATUSES)[number];
export type MazeEndReason = (typeof MAZE_END_REASONS)[number];

type MazeReportType = keyof typeof MAZE_REPORTS;
export type MazeReportData = {
  [Type in MazeReportType]: InstanceType<(typeof MAZE_REPORTS)[Type]>;
};

export type MazeEvent = {
  [Type in MazeReportType]: { type: Type; data: MazeReportData[Type] };
}[MazeReportType];
