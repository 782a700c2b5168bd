import type { Schemas } from '../../../src/client/index.js';

export type Tournament = Schemas['Tournament'];
export type TournamentRequest = Schemas['TournamentRequest'];
export type Entry = Schemas['Entry'];
export type Standings = Schemas['Standings'];
export type Standing = Standings['items'][number];
export type Comparison = Schemas['Comparison'];
export type TournamentGame = Schemas['TournamentGame'];

/** The props of a dialog about a tournament. */
export interface DialogProps {
  tournament: Tournament;
  onClose: () => void;
}

/** Where the games of an entry's attempt are listed, if this visitor may see them. */
export type GamesHref = (entryId: string, attempt?: number) => string | undefined;
