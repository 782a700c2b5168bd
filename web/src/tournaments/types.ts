import type { Schemas } from '../../../src/client/index.js';

export type Tournament = Schemas['Tournament'];
export type TournamentRequest = Schemas['TournamentRequest'];
export type Entry = Schemas['Entry'];
export type Standings = Schemas['Standings'];
export type Standing = Standings['items'][number];
export type Comparison = Schemas['Comparison'];
export type TournamentGame = Schemas['TournamentGame'];
