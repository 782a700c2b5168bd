import { Problem } from '../errors/problem.js';
import type { TournamentSetup } from '../../contest/setup.dto.js';
import type { Competitor } from './dto/tournament-game.dto.js';
import type { EntryRow } from './entities/entry.entity.js';
import type { TournamentRow } from './entities/tournament.entity.js';

export type Entrant = Omit<EntryRow, 'askingUntil' | 'gamesAtOnce'>;

/** A tournament as it was read. Others may be given the same parts, so none may be changed. */
export interface Tournament extends Omit<TournamentRow, 'setup'> {
  readonly setup: TournamentSetup;
  /** In the order of their ids, which is the order of entering. */
  readonly entries: readonly Entrant[];
}

/** A tournament, and what the caller is to it. A caller who is none of these is a spectator. */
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

/** Two names that differ only in letter case, spacing or Unicode form have the same key. */
export const nameKey = (name: string): string =>
  name.normalize('NFC').trim().replaceAll(/\s+/g, ' ').toLowerCase();

/** True from the moment that no more games begin, though those under way may still be stopping. */
export const hasEnded = ({ phase }: Tournament): boolean => phase !== 'open' && phase !== 'running';

export const tournamentOver = (): Problem =>
  new Problem('tournament-over', 'this tournament has finished');

export const OPPOSITE = { win: 'loss', draw: 'draw', loss: 'win' } as const;

/** @param id an entry's id, or the name of a built-in opponent */
export function competitorOf(tournament: Tournament, id: string): Competitor {
  const entry = entryOf(tournament, id);
  return { entryId: entry?.id ?? null, name: entry?.name ?? id, builtIn: !entry };
}
