/** The most games that one entrant plays at once. */
export const MAX_GAMES_AT_ONCE = 64;
