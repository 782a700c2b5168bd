/**
 * What the factions can see of each other. `sealed` hides orders until the next cycle has run (G42).
 * `fog` does that too, and hides the forces and industry that are out of sight (G44).
 */
export const VISIBILITIES = ['open', 'sealed', 'fog'] as const;
export type Visibility = (typeof VISIBILITIES)[number];
