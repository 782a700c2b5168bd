import { contestOf } from '../../app/games.js';
import { capitalised, count, figure, shareText, whole } from '../../ui/words.js';
import { competitorName } from '../texts.js';
import type { GamesHref, Standing, Standings, Tournament } from '../types.js';
import { History } from './History.js';
import { type Estimate, IntervalBar, type Scale, scaleOf } from './IntervalBar.js';
import { hasResult, leadOf } from './verdicts.js';

/** The figure that the standings are ranked by. */
interface Measure {
  title: string;
  estimateOf: (row: Standing) => Estimate;
  text: (value: number) => string;
  /** The values that the bars' scale always takes in. */
  including: number[];
}

function measureOf({ setup, format }: Tournament): Measure {
  if (format === 'round-robin') {
    return {
      title: 'Rating',
      estimateOf: (row) => ({ value: row.rating ?? 0, low: row.ratingLow, high: row.ratingHigh }),
      text: whole,
      including: [],
    };
  }
  const { score } = contestOf(setup);
  return {
    title: score.title,
    estimateOf: (row) => ({ value: row.score, low: row.scoreLow, high: row.scoreHigh }),
    text: score.text,
    including: score.isShare ? [0, 1] : [0],
  };
}

/** Stops a line from breaking between a number and the word after it. */
const keepTogether = (text: string): string => text.replaceAll(/(?<=\d) /g, '\u00a0');

function outputOf({ outputShare = 0, outputShareLow: low, outputShareHigh: high }: Standing) {
  const isBounded = typeof low === 'number' && typeof high === 'number';
  return `${shareText(outputShare)} of output${isBounded ? ` (${shareText(low)} to ${shareText(high)})` : ''}`;
}

function recordOf({ setup, format, entries }: Tournament, row: Standing): string {
  const { played, remaining, forfeits, meanTurnMs } = row;
  if (!hasResult(row)) return 'No games yet';
  const own = contestOf(setup);
  // The figures are of an earlier attempt until the latest has been played, but `remaining` is not.
  const latest = entries.find(({ id }) => id === row.entryId)?.attempt ?? 1;
  const isEarlier = latest > (row.attempt ?? latest);
  return [
    row.attempt !== undefined && `Attempt ${figure(row.attempt)}`,
    !isEarlier && remaining > 0 && `${figure(played)} of ${count(played + remaining, 'game')}`,
    format === 'round-robin' && `${own.score.text(row.score)} of points`,
    own.recordOf(row),
    row.outputShare !== undefined && outputOf(row),
    forfeits > 0 && `${figure(forfeits)} forfeited`,
    !row.builtIn && meanTurnMs !== null && `${whole(meanTurnMs)} ms a ${own.turn}`,
    isEarlier && `attempt ${figure(latest)} is under way`,
  ]
    .filter((part) => part !== false)
    .map(keepTogether)
    .join(' · ');
}

interface Props {
  tournament: Tournament;
  standings: Standings;
  gamesHref: GamesHref;
}

export function StandingsTable({
  tournament,
  standings: { items, comparisons },
  gamesHref,
}: Props) {
  const { setup, yourEntryId } = tournament;
  const measure = measureOf(tournament);
  const scale = scaleOf(items.filter(hasResult).map(measure.estimateOf), measure.including);
  return (
    <table className="tournament-standings">
      <thead className="eyebrow">
        <tr>
          <th scope="col">Rank</th>
          <th scope="col">Entry</th>
          <th scope="col">{measure.title}</th>
          <th scope="col">Against the next</th>
        </tr>
      </thead>
      <tbody>
        {items.map((row) => {
          const { entryId } = row;
          const name = competitorName(setup, row);
          const href = entryId && gamesHref(entryId, row.attempt);
          const comparison = comparisons.find((each) => each.entryId === entryId);
          const lead = comparison && leadOf(tournament, comparison, items);
          return (
            <tr key={entryId ?? name}>
              <td className="rank">{hasResult(row) ? row.rank : '–'}</td>
              <th scope="row">
                {href ? <a href={href}>{name}</a> : name}{' '}
                {entryId === yourEntryId && <span className="tag">You</span>}
                {row.builtIn && <span className="tag neutral">Built in</span>}
                <small>{row.studentId ?? row.email}</small>
                <small>{recordOf(tournament, row)}</small>
                <History row={row} text={measure.text} gamesHref={gamesHref} />
              </th>
              <td>{hasResult(row) && <Result row={row} measure={measure} scale={scale} />}</td>
              <td className={lead?.isReal ? 'lead real' : 'lead'}>
                {lead && (
                  <>
                    {capitalised(lead.words)} <small>{lead.figures}</small>
                  </>
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Result({ row, measure, scale }: { row: Standing; measure: Measure; scale: Scale }) {
  const estimate = measure.estimateOf(row);
  const { value, low, high } = estimate;
  const { text } = measure;
  const whyUnbounded = row.played === 0 ? 'played no game' : 'too few seeds for an interval';
  const isBounded = typeof low === 'number' && typeof high === 'number';
  return (
    <>
      <b>{text(value)}</b>{' '}
      <small>({isBounded ? `${text(low)} to ${text(high)}` : whyUnbounded})</small>
      <IntervalBar estimate={estimate} scale={scale} />
    </>
  );
}
