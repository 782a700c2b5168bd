import { RESIGNED } from '../../bots/bot-game.js';
import type { Standings, TournamentStanding } from '../../contest/standings/standings.dto.js';
import { isForfeit } from '../../engine/early-end.js';
import { type PointScale, pointsFor } from '../../gradebook/points.js';
import type { Student } from '../../grading/submissions.js';
import { OperatorError } from '../../server/config/operator-error.js';
import type { Results } from '../arena/results.js';
import { scoreFormat } from '../runner/standings-text.js';
import { DEFAULT_POINTS, type GradeOptions, IDLE, STRONG } from './grade-options.js';
import type { StudentEntry } from './prepare-class.js';

export interface Scale extends PointScale {
  /** The field of the standings that the points go by. */
  measure: 'score' | 'outputShare';
  /** The bots that scored `floor` and `full`, where those are not fixed. */
  floorBot?: string;
  fullBot?: string;
}

export interface Marked {
  student: Student;
  /** What was started, if the bot played. */
  program?: StudentEntry['program'];
  standing: TournamentStanding;
  points: number;
  /** Why it has no points, if it has none. */
  reason: string | null;
}

export interface Marks {
  scale: Scale;
  /** In the order of the standings. */
  students: Marked[];
}

export const MEASURE_NAMES = { score: 'mean score', outputShare: 'mean share of output' };

/** Turns the results of a run into each student's points. */
export function markClass(results: Results, entrants: StudentEntry[], scale: Scale): Marks {
  const format = scoreFormat(results.setup);
  const students = results.standings.items.flatMap((standing) => {
    const entrant = entrants.find(({ entryId }) => entryId === standing.entryId);
    if (!entrant) return [];
    const score = standing[scale.measure] ?? 0;
    const points = pointsFor(score, scale);
    const tooLow = `Its ${MEASURE_NAMES[scale.measure]} of ${format(score)} earns no points, with the floor at ${format(scale.floor)}.`;
    const reason = points > 0 ? null : (entrant.reason ?? tooLow + forfeitsOf(standing, results));
    return { student: entrant.student, program: entrant.program, standing, points, reason };
  });
  return { scale, students };
}

/** Where a game has partial credit, the points go by that, since a fair first bot may win nothing. */
export function scaleOf({ items }: Standings, options: GradeOptions): Scale {
  const measure = items.some(({ outputShare }) => outputShare !== undefined)
    ? 'outputShare'
    : 'score';
  const endOf = (given: number | undefined, name: string) => {
    const bot = given === undefined ? items.find((item) => item.name === name) : undefined;
    return [bot?.[measure] ?? given ?? 0, bot?.name] as const;
  };
  const [floor, floorBot] = endOf(options.floor, IDLE);
  const [full, fullBot] = endOf(options.full, STRONG);
  const { points = DEFAULT_POINTS } = options;
  if (full > floor) return { measure, floor, floorBot, full, fullBot, points };
  throw new OperatorError(
    `the ${measure} for full points, ${full}, is not above the floor of ${floor}. Give --floor and --full`,
  );
}

function forfeitsOf({ entryId, forfeits, played }: TournamentStanding, { games }: Results): string {
  if (forfeits === 0) return '';
  const own = games
    .filter(({ endReason }) => isForfeit(endReason))
    .flatMap(({ players }) => players)
    .find((player) => player.entryId === entryId && player.result === 'loss');
  return ` It forfeited ${forfeits} of ${played} games. ${own?.note ?? RESIGNED}`;
}
