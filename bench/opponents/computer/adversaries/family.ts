import { Turn } from './turn.js';
import type { Player } from '../match.js';

/** The values that a search may give to one number of a script. */
export interface Range {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** Every script has a `pace`: the cycles between its orders, where a galaxy has no turns. */
export type Numbers<Name extends string = string> = Readonly<
  Record<Name, number> & { pace: number }
>;

export const PACE: Range = { min: 1, max: 20, step: 1 };
/** No game of the benchmark lasts longer than this. */
export const NEVER = 5000;

/** One program, which its numbers turn into many scripts. */
export interface Family<Name extends string = string> {
  readonly ranges: Readonly<Record<Name | 'pace', Range>>;
  /** Begins a game, and returns what the script does in each turn of it. */
  begin(numbers: Numbers<Name>): (turn: Turn) => void;
}

export interface Script {
  readonly family: Family;
  readonly numbers: Numbers;
}

/** Names some members of a family. */
export function scriptsOf<Name extends string, Key extends string>(
  family: Family<Name>,
  members: Record<Key, Numbers<Name>>,
): Record<Key, Script> {
  const entries = Object.entries(members).map(([key, numbers]) => [key, { family, numbers }]);
  return Object.fromEntries(entries) as Record<Key, Script>;
}

/** A bot as a user could write it: it reads the public view, and shares no code with the computer. */
export function byScript({ family, numbers }: Script): Player {
  return ({ faction, cyclesPerTurn }) => {
    const play = family.begin(numbers);
    const pace = cyclesPerTurn ?? numbers.pace;
    return {
      faction,
      isDue: (cycle) => cycle % pace === 0,
      play(known, give) {
        const turn = new Turn(known, faction, pace, give);
        play(turn);
        turn.commit();
        return [];
      },
    };
  };
}
