import type { Contest, PlayedOutput } from '../engine/contest.js';
import type { GameTypes } from '../engine/definition.js';
import { gameNamed } from '../engine/games.js';
import type { TournamentSetup } from './setup.dto.js';

// What the schedule and the standings need to know of a tournament, wherever it is played.

export type Outcome = 'win' | 'draw' | 'loss';

/** How a game ended for its fixture's entry, unless both sides forfeited it in the same turn. */
export type FixtureOutcome = Outcome | 'both-lost';

/** What a fixture's outcome is for its entry, and for the opponent. */
export const OUTCOMES: Record<FixtureOutcome, readonly [Outcome, Outcome]> = {
  win: ['win', 'loss'],
  draw: ['draw', 'draw'],
  loss: ['loss', 'win'],
  'both-lost': ['loss', 'loss'],
};

/** What all the games of a tournament are played by. */
export interface TournamentRules {
  readonly setup: TournamentSetup;
  /** The game's rules version when the tournament was created. */
  readonly rulesVersion: number;
}

export interface TournamentState extends TournamentRules {
  /** In the order of their ids. */
  readonly entries: readonly { id: string; name: string }[];
  /** Once it is `finished`, the games that were never played count too. */
  readonly phase: string;
}

/** How a game ended for its fixture's entry, and the time that each side took over its turns. */
export interface FixtureResult extends PlayedOutput {
  /** Null if the game was lost track of. */
  outcome: FixtureOutcome | null;
  score: number | null;
  endReason: string | null;
  entryMs: number;
  entryTurns: number;
  opponentMs: number;
  opponentTurns: number;
}

export const contestOf = (setup: { game: string }): Contest<GameTypes> =>
  gameNamed(setup.game).contest;

export const hasOutputShare = ({ setup, rulesVersion }: TournamentRules): boolean =>
  contestOf(setup).outputShare?.isCounted(rulesVersion) ?? false;

/** Two names that differ only in letter case, spacing or Unicode form have the same key. */
export const nameKey = (name: string): string =>
  name.normalize('NFC').trim().replaceAll(/\s+/g, ' ').toLowerCase();
