import type { Faction } from './faction.js';

export const END_REASONS = [
  'capital-conquered',
  'capital-defected',
  'both-capitals-taken',
  'max-cycles',
  'resigned',
  'timeout',
] as const;
export type EndReason = (typeof END_REASONS)[number];

export interface Outcome {
  readonly winner: Faction | 'draw';
  readonly reason: EndReason;
}
