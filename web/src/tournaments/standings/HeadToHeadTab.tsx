import { type CSSProperties, memo } from 'react';
import { contestOf } from '../../app/games.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { count, figure, whole } from '../../ui/words.js';
import { builtInName, competitorName, noResultsOf } from '../texts.js';
import type { Standing, Tournament } from '../types.js';
import { useStandings } from '../useTournament.js';

/** With more opponents than this, their names are turned on end so that the columns stay narrow. */
const MAX_WIDE_COLUMNS = 4;

interface Props {
  tournament: Tournament;
  watchKey?: string;
}

export function HeadToHeadTab({ tournament, watchKey }: Props) {
  const { data: standings, error } = useStandings(tournament, watchKey);
  if (!standings) return <ErrorMessage error={error} />;
  const noResults = noResultsOf(tournament);
  if (noResults) return <p className="empty">{noResults}</p>;
  return (
    <section className="card stack results">
      <ErrorMessage error={error} />
      <p className="dim">
        {contestOf(tournament.setup).score.gridCaption} A dash means that no game counts.
      </p>
      <Grid tournament={tournament} rows={standings.items} />
    </section>
  );
}

/** It can have 40,000 cells, so it is drawn again only when the tournament has changed. */
const Grid = memo(function Grid(props: { tournament: Tournament; rows: Standing[] }) {
  const { rows, tournament } = props;
  const { format, setup } = tournament;
  const { isShare } = contestOf(setup).score;
  const isRoundRobin = format === 'round-robin';
  // Long names are cut short, so in a round robin a number ties each column to its row.
  const numbered = (index: number) => isRoundRobin && <b>{index + 1} </b>;
  const columns = isRoundRobin
    ? rows.map((row) => ({ key: row.entryId ?? row.name, label: competitorName(setup, row) }))
    : setup.opponents.map((name) => ({ key: name, label: builtInName(setup, name) }));
  const bestScore = rows
    .flatMap(({ against }) => against)
    .reduce((best, { score }) => Math.max(best, score), 1);

  function cell(
    row: Standing,
    result: Standing['against'][number] | undefined,
    { key, label }: (typeof columns)[number],
  ) {
    if (!result) return <td key={key} className="no-games" />;
    const { played, counted, score } = result;
    const pair = `${competitorName(setup, row)} against ${label}`;
    if (counted === 0)
      return (
        <td key={key} title={`${pair}: no game counts`}>
          –
        </td>
      );
    const unplayed =
      counted > played ? `, ${figure(counted - played)} of them forfeited unplayed` : '';
    return (
      <td
        key={key}
        className="scored"
        style={{ '--share': score / bestScore } as CSSProperties}
        title={`${pair}: ${count(counted, 'game')} counted${unplayed}`}
      >
        {whole(isShare ? 100 * score : score)}
      </td>
    );
  }

  return (
    <div className="head-to-head" role="region" aria-label="Head to head" tabIndex={0}>
      <table className={columns.length > MAX_WIDE_COLUMNS ? 'narrow' : undefined}>
        <thead>
          <tr>
            <th scope="col">Entry</th>
            {columns.map(({ key, label }, index) => (
              <th key={key} scope="col" title={label}>
                <span>
                  {numbered(index)}
                  {label}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => {
            const results = new Map(
              row.against.map((result) => [result.entryId ?? result.name, result]),
            );
            const rowName = competitorName(setup, row);
            return (
              <tr key={row.entryId ?? row.name}>
                <th scope="row" title={rowName}>
                  <span>
                    {numbered(index)}
                    {rowName}
                  </span>
                </th>
                {columns.map((column) => cell(row, results.get(column.key), column))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
});
