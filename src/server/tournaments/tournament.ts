import type { TournamentSetup } from '../../contest/setup.dto.js';
import type { GameDefinition } from '../../engine/definition.js';
import { gameNamed } from '../../engine/games.js';
import { Problem } from '../errors/problem.js';
import type { EntryRow } from './entities/entry.entity.js';
import type { TournamentRow } from './entities/tournament.entity.js';

export type Entrant = Omit<EntryRow, 'askingUntil' | 'gamesAtOnce'>;

/** A tournament as it was read. Its setup and entries are cached and shared, so do not change them. */
export interface Tournament extends Omit<TournamentRow, 'setup'> {
  readonly setup: TournamentSetup;
  /** In the order of their ids, which is the order of entering. */
  readonly entries: readonly Entrant[];
}

/** A tournament and the caller's role in it. One who is not organiser or entrant is a spectator. */
export interface Visit {
  tournament: Tournament;
  isOrganiser: boolean;
  entry?: Entrant;
}

export const visitBy = (tournament: Tournament, playerId: string | undefined): Visit => ({
  tournament,
  isOrganiser: tournament.organiserId === playerId,
  entry: tournament.entries.find((entry) => entry.playerId === playerId),
});

export const statusOf = ({ phase }: Tournament): 'open' | 'running' | 'finished' =>
  phase === 'open' || phase === 'finished' ? phase : 'running';

export const hasRoster = (tournament: Tournament): boolean => tournament.inviteCode === null;

export const entryOf = ({ entries }: Tournament, id: string): Entrant | undefined =>
  entries.find((entry) => entry.id === id);

export const kindOf = ({ setup }: Tournament): GameDefinition => gameNamed(setup.game);

/** True from the moment that no more games begin, though those under way may still be stopping. */
export const hasEnded = ({ phase }: Tournament): boolean => phase !== 'open' && phase !== 'running';

export const tournamentOver = (): Problem =>
  new Problem('tournament-over', 'this tournament has finished');
