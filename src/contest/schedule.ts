// Who plays whom follows from a tournament's setup and entries, so a game has no row until it begins.
import type { TournamentSetup } from './setup.dto.js';
import { contestOf, type Seating, type TournamentState } from './tournament.js';

export interface Pair {
  entryId: string;
  /** The name of a built-in opponent, or the id of an entry that has a higher id or is an opponent. */
  opponent: string;
}

/** One game of the schedule. */
export interface Fixture extends Pair {
  /** Counts the pair's games from 0. */
  round: number;
}

/** Where entrants can take either side, they play each seed from both. */
export const gamesPerSeed = (setup: Seating): number => (contestOf(setup).isSymmetric ? 2 : 1);

/** The sides of a fixture's entry and of its opponent. */
export function sidesOf(setup: TournamentSetup, round: number): [string, string] {
  const [first, second] = contestOf(setup).sides;
  return round % gamesPerSeed(setup) === 0 ? [first, second] : [second, first];
}

export const roundsOf = (setup: TournamentSetup): number => setup.seeds * gamesPerSeed(setup);

export const seedIndexOf = (setup: TournamentSetup, round: number): number =>
  Math.floor(round / gamesPerSeed(setup));

export function countGames(setup: TournamentSetup, entrants: number): number {
  const duels = setup.format === 'round-robin' ? (entrants * (entrants - 1)) / 2 : 0;
  return (duels + entrants * setup.opponents.length) * roundsOf(setup);
}

export function allPairs({ setup, entries }: Omit<TournamentState, 'phase'>): Pair[] {
  const ids = entries.filter(({ isOpponent }) => !isOpponent).map(({ id }) => id);
  const opposing = entries.filter(({ isOpponent }) => isOpponent).map(({ id }) => id);
  return ids.flatMap((entryId) => {
    const rivals = setup.format === 'round-robin' ? ids.filter((id) => id > entryId) : opposing;
    return [...rivals, ...setup.opponents].map((opponent) => ({ entryId, opponent }));
  });
}

/** The pairs that an entry is part of, in the order of `allPairs`. */
export function pairsWith({ setup, entries }: TournamentState, entryId: string): Pair[] {
  const rivals = setup.format === 'round-robin' ? entries.filter(({ id }) => id !== entryId) : [];
  return [
    ...rivals.map(({ id }) =>
      id < entryId ? { entryId: id, opponent: entryId } : { entryId, opponent: id },
    ),
    ...setup.opponents.map((opponent) => ({ entryId, opponent })),
  ];
}

export const pairKey = ({ entryId, opponent }: Pair): string => `${entryId}/${opponent}`;

export const fixtureKey = (fixture: Fixture): string => `${pairKey(fixture)}/${fixture.round}`;

export const involves = (pair: Pair, entryId: string): boolean =>
  pair.entryId === entryId || pair.opponent === entryId;
