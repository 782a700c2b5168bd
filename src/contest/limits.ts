/** The most games that one entrant plays at once. */
export const MAX_GAMES_AT_ONCE = 64;

/** A bot that is asked this often in one turn, and still gives no legal answer, has failed. */
export const MAX_ANSWERS_A_TURN = 20;
