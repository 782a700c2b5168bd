/** An actor's index in this list is its number: 0 for the player, then 1 to 4 for the ghosts. */
export const ACTORS = ['player', 'ghost1', 'ghost2', 'ghost3', 'ghost4'] as const;
export const PLAYER = 0;
export const TURN_OUTCOMES = ['moved', 'blocked', 'passed'] as const;
export const TURN_EFFECTS = ['cookie', 'portal', 'caught', 'screen-cleared'] as const;

export type Actor = (typeof ACTORS)[number];
