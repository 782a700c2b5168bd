import type { components } from '../../../src/client/schema.js';

export type Galaxy = components['schemas']['Galaxy'];
export type MazeGame = components['schemas']['MazeGame'];
export type MovesResult = components['schemas']['MovesResult'];
export type Standings = components['schemas']['Standings'];
export type Tournament = components['schemas']['Tournament'];
export type TournamentTurns = components['schemas']['TournamentTurns'];

export const LOCKSTEP = { mode: 'lockstep' };
