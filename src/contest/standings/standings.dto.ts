import { ID } from '../../engine/input/common.js';
import {
  ApiBoolean,
  ApiInteger,
  ApiNumber,
  ApiObject,
  ApiString,
} from '../../engine/input/fields.js';
import { ENTRY_NAME } from '../setup.dto.js';

const Bound = (end: 'lower' | 'upper', of: string, optional = false) =>
  ApiNumber(
    `The ${end} end of the 95% interval of \`${of}\`. Null with under two seeds, or no game played.`,
    {
      nullable: true,
      example: null,
      optional,
    },
  );

const Count = (meaning: string) => ApiInteger(meaning, { example: 0 });

/** An entrant or a built-in opponent. */
export class Competitor {
  @ApiString("The entry's id. A built-in opponent has none.", { ...ID, nullable: true })
  entryId!: string | null;

  @ApiString("The entry's name or label, or the built-in opponent's name.", ENTRY_NAME)
  name!: string;

  @ApiBoolean('Whether it is a built-in opponent.', { example: false })
  builtIn!: boolean;
}

class HeadToHead {
  @ApiString("The opponent's entry. A built-in one has none.", { ...ID, nullable: true })
  entryId!: string | null;

  @ApiString('The opponent.', { example: 'pack' }) name!: string;
  @Count('The games against them that were begun, and have ended.') played!: number;
  @Count('The games against them that count. With none, `score` means nothing.') counted!: number;
  @ApiNumber('The score against them alone.', { example: 0 }) score!: number;
}

export class AttemptResult {
  @ApiInteger('Which attempt it was, from 1.', { example: 1 }) attempt!: number;
  @ApiNumber('Its score.', { example: 0 }) score!: number;
  @Bound('lower', 'score') scoreLow!: number | null;
  @Bound('upper', 'score') scoreHigh!: number | null;
}

export class TournamentStanding extends Competitor {
  @ApiInteger(
    'By `rating`, or else by `score`, and then by `outputShare`. Ties share a rank. A rating without a counted game comes last.',
    {
      example: 1,
    },
  )
  rank!: number;
  @Count('The games that were begun, and have ended.') played!: number;
  @Count('The games that are still to end, begun or not.') remaining!: number;
  @Count(
    "Cleared mazes, mazes in which its ghosts took the last life, or won galaxies, with those won by the other's forfeit.",
  )
  wins!: number;
  @Count("Drawn galaxies, and mazes with a ghosts' bot that were cut short.") draws!: number;
  @Count('Lost games, with the forfeits.') losses!: number;

  @Count('The losses by resigning, by running out of time, or by not playing before the end.')
  forfeits!: number;

  @ApiNumber(
    "The mean maze score, the ghosts' mean score from 0 to 1, or the share of a galaxy's points. A draw is half.",
    {
      example: 0,
    },
  )
  score!: number;

  @Bound('lower', 'score') scoreLow!: number | null;
  @Bound('upper', 'score') scoreHigh!: number | null;

  @ApiNumber("Where a bot plays the ghosts, the other side's mean score. It does not rank.", {
    optional: true,
  })
  opponentScore?: number;

  @ApiNumber('In a round robin, the Bradley–Terry rating on the Elo scale. The mean is 1,500.', {
    optional: true,
  })
  rating?: number;

  @Bound('lower', 'rating', true) ratingLow?: number | null;
  @Bound('upper', 'rating', true) ratingHigh?: number | null;

  @ApiNumber(
    "In galaxies from rules version 2 on, the share of both sides' output, averaged over all cycles to `maxCycles`. Those after a war's end count as 1 for the winner, 0 for the loser, and a half in a draw.",
    { optional: true },
  )
  outputShare?: number;

  @Bound('lower', 'outputShare', true) outputShareLow?: number | null;
  @Bound('upper', 'outputShare', true) outputShareHigh?: number | null;

  @ApiNumber('The mean time of a turn in finished games. Null if there was none.', {
    nullable: true,
    example: null,
  })
  meanTurnMs!: number | null;

  @ApiObject('The results against each opponent.', { type: HeadToHead, isArray: true })
  against!: HeadToHead[];

  @ApiInteger(
    "With several `attempts`, the one that these figures are of: the latest that was finished, or once the entry's time is over, the latest that was begun. `remaining` is always of the latest begun.",
    { optional: true },
  )
  attempt?: number;

  @ApiObject('The attempts before that one, oldest first.', {
    type: AttemptResult,
    isArray: true,
    optional: true,
  })
  history?: AttemptResult[];

  @ApiString("For organisers: the student's id.", { optional: true }) studentId?: string;
  @ApiString("For organisers: the student's e-mail address.", { optional: true }) email?: string;
}

export class Comparison {
  @ApiString('An entry.', ID) entryId!: string;
  @ApiString('The next entry in rank.', ID) otherEntryId!: string;

  @ApiNumber("The first's score less the other's, on the seeds that both played.", { example: 0 })
  difference!: number;

  @Bound('lower', 'difference') low!: number | null;
  @Bound('upper', 'difference') high!: number | null;
}

export class Standings {
  @ApiObject('The entries, and in a round robin the built-in opponents, best first.', {
    type: TournamentStanding,
    isArray: true,
  })
  items!: TournamentStanding[];

  @ApiObject('Each entry against the next. It is really ahead if `low` is above 0.', {
    type: Comparison,
    isArray: true,
  })
  comparisons!: Comparison[];

  @ApiString(
    'For people to read: why some of these intervals may be too narrow, or why nobody is listed.',
    {
      optional: true,
    },
  )
  caveat?: string;
}
