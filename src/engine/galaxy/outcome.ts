import { EARLY_END_REASONS } from '../early-end.js';
import type { Faction } from './faction.js';

export const END_REASONS = [
  'capital-conquered',
  'capital-defected',
  'both-capitals-taken',
  'max-cycles',
  ...EARLY_END_REASONS,
] as const;
export type EndReason = (typeof END_REASONS)[number];

export interface Outcome {
  readonly winner: Faction | 'draw';
  readonly reason: EndReason;
}
