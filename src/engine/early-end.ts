/** The reasons for which a clock or a tournament can end any game before its rules do. */
export const EARLY_END_REASONS = ['resigned', 'timeout', 'max-moves', 'stopped'] as const;

export type ForfeitReason = 'resigned' | 'timeout';

export const isForfeit = (endReason: string | null): boolean =>
  endReason === 'resigned' || endReason === 'timeout';

export type EarlyEndReason = (typeof EARLY_END_REASONS)[number];

/** How a clock or a tournament ends a game. Without a winner, it is lost if played alone, or else drawn. */
export interface Ending<Side extends string> {
  reason: EarlyEndReason;
  winner?: Side;
}

/** Whether a command only ends its game, or its side's part in it. A fork leaves it out, and a full seat can still give it. */
export const isEnding = ({ type }: { type: string }): boolean =>
  type === 'resign' || type === 'end';
