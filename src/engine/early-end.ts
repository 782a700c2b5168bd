/** The reasons for which a clock or a tournament can end a game of either kind before its rules do. */
export const EARLY_END_REASONS = ['timeout', 'max-moves', 'stopped'] as const;

export type EarlyEndReason = (typeof EARLY_END_REASONS)[number];
