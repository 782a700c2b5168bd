import { roundsOf } from '../../contest/schedule.js';
import type { TournamentSetup } from '../../contest/setup.dto.js';
import type { GameDefinition } from '../../engine/definition.js';
import { gameNamed } from '../../engine/games.js';
import { Problem } from '../errors/problem.js';
import type { EntryRow } from './entities/entry.entity.js';
import type { OrganiserRow } from './entities/organiser.entity.js';
import type { TournamentRow } from './entities/tournament.entity.js';

export type Entrant = Omit<EntryRow, 'askingUntil' | 'gamesAtOnce'>;

/** A tournament as it was read. Its parts are cached and shared, so do not change them. */
export interface Tournament extends Omit<TournamentRow, 'setup'> {
  readonly setup: TournamentSetup;
  /** In the order of the roster, or of entering. */
  readonly entries: readonly Entrant[];
  /** Oldest first, with the players' names. */
  readonly organisers: readonly (OrganiserRow & { name: string | null })[];
}

export const statusOf = ({ phase }: Tournament): 'open' | 'running' | 'finished' =>
  phase === 'open' || phase === 'finished' ? phase : 'running';

export const hasRoster = ({ inviteCode }: Pick<Tournament, 'inviteCode'>): boolean =>
  inviteCode === null;

export const entryOf = ({ entries }: Tournament, id: string): Entrant | undefined =>
  entries.find((entry) => entry.id === id);

export function existingEntry(tournament: Tournament, id: string): Entrant {
  const entry = entryOf(tournament, id);
  if (entry) return entry;
  throw new Problem('entry-not-found', 'the tournament has no entry with this id');
}

/** Each attempt goes on counting the rounds of the one before, which gives it new seeds. */
export const firstRoundOf = ({ setup }: Tournament, attempt: number): number =>
  (attempt - 1) * roundsOf(setup);

export const kindOf = ({ setup }: Tournament): GameDefinition => gameNamed(setup.game);

/** True from the moment that no more games begin, though those under way may still be stopping. */
export const hasEnded = ({ phase }: Tournament): boolean => phase !== 'open' && phase !== 'running';

export const tournamentOver = (detail = 'this tournament has finished'): Problem =>
  new Problem('tournament-over', detail);

export const notEntered = (): Problem =>
  new Problem('not-entered', 'you have no entry; enter with an invite code');
