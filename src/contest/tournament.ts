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

export interface Entered {
  id: string;
  name: string;
  /** Whether it takes the other seat of a gauntlet, as a built-in opponent does. */
  isOpponent?: boolean;
  /** The time of day at which its time to play ended, if it has. */
  endedAt?: number;
  /** In a round robin, when it was asking for turns, oldest first. */
  asked?: readonly AskingPeriod[];
}

/** A run of calls for turns with no long pause. The entrant counts as asking up to `until`. */
export interface AskingPeriod {
  since: number;
  lastCall: number;
  until: number;
}

export interface TournamentState extends TournamentRules {
  /** In the order in which they are listed. */
  readonly entries: readonly Entered[];
  /** Once it is `finished`, everybody's time to play has ended. */
  readonly phase: string;
  /** In a round robin, the `fixtureKey` of each game that an organiser has voided. */
  readonly voided?: ReadonlySet<string>;
}

/** How a game ended for its fixture's entry, and the time that each side took over its turns. */
export interface FixtureResult extends PlayedOutput {
  /** Null if the game was lost track of. */
  outcome: FixtureOutcome | null;
  /** The game's own score, which is that of its first side. */
  score: number | null;
  /** What the other side has earned, if it has a seat and is marked in its own way. */
  secondScore: number | null;
  endReason: string | null;
  entryMs: number;
  entryTurns: number;
  opponentMs: number;
  opponentTurns: number;
}

/** A game, and the seat in it that a tournament's entrants or one bot take. Default: the first. */
export interface Seating {
  game: string;
  seat?: string;
}

export function contestOf({ game, seat }: Seating): Contest<GameTypes> {
  const { contests } = gameNamed(game);
  return contests.find(({ sides }) => sides[0] === seat) ?? contests[0];
}

/** What a seat has earned in a game. It is null if that side has no score. */
export function scoreOf(
  seating: Seating,
  { score = null, secondScore = null }: Partial<FixtureResult> = {},
): number | null {
  return contestOf(seating).scoreOf ? secondScore : score;
}

/** The seat against which a tournament's entrants play. */
export const otherSeatOf = (setup: Seating): Seating => ({
  game: setup.game,
  seat: contestOf(setup).sides[1],
});

export const hasOutputShare = ({ setup, rulesVersion }: TournamentRules): boolean =>
  contestOf(setup).outputShare?.isCounted(rulesVersion) ?? false;

/** Two names that differ only in letter case, spacing or Unicode form have the same key. */
export const nameKey = (name: string): string =>
  name.normalize('NFC').trim().replaceAll(/\s+/g, ' ').toLowerCase();
