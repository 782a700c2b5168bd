import { existsSync } from 'node:fs';
import { appendFile, rm, writeFile } from 'node:fs/promises';
import type { PlayedGame } from '../../bots/played-games.js';
import type { Standings } from '../../contest/standings/standings.dto.js';
import type { Verdict } from '../../contest/standings/verdict.js';
import { contestOf, otherSeatOf } from '../../contest/tournament.js';
import { escapeControls } from '../../engine/escape-controls.js';
import { messageOf, OperatorError } from '../../server/config/operator-error.js';
import { toCsv } from '../../server/tournaments/standings-csv.js';
import { botSummary } from '../runner/bot-summary.js';
import type { Run } from '../runner/run.js';
import { type Setup, standingsTable } from '../runner/standings-text.js';
import { escapeLines } from '../runner/status-line.js';
import type { ArenaOptions } from './arena-options.js';
import { fixedVerdictText, sequentialVerdictText } from './verdict-text.js';

/** What came of a run, wherever it was played. */
export interface Results {
  setup: Setup & { seeds: number };
  standings: Standings;
  /** Those of the bots in the other seat, if there are any. */
  opposing?: Standings;
  /** Present if the run was to stop as soon as there was one. */
  verdict?: Verdict;
  games: PlayedGame[];
  /** The flags that lead another command to the same server, if the games are on one. */
  serverFlags?: string[];
  howToWatch: string;
}

/** Says how to repeat a run, plays it, and says how to resume it if that gives nothing. */
export async function announce<Played>(
  { status }: Run,
  { id, name, secret = '' }: { id: string; name: string; secret?: string },
  play: () => Promise<Played>,
): Promise<Played> {
  status.say(`${name} ${id}, with --secret ${secret}`);
  let played: Played | undefined;
  try {
    return (played = await play());
  } finally {
    status.close();
    if (!played) status.say(`To go on, run the same command with --resume ${id}`);
  }
}

/** The standings of one seat. */
type Ranking = Pick<Results, 'setup' | 'standings' | 'verdict'>;

/** Prints the standings and what there is to say about them, and writes the CSV file. */
export async function printResults(results: Results, { json, csv }: ArenaOptions): Promise<void> {
  const { games, serverFlags } = results;
  const rankings = rankingsOf(results);
  const sideOf = ({ setup }: Ranking) => (results.opposing ? contestOf(setup).sides[0] : undefined);
  const paragraphs = [
    ...rankings.flatMap((ranking) => rankingText(ranking, sideOf(ranking))),
    ...rankings.flatMap(({ setup, standings }) =>
      standings.items.map((bot) => botSummary(setup, bot, games, serverFlags)),
    ),
    results.howToWatch,
  ];
  (json ? console.error : console.log)(escapeLines(`\n${paragraphs.filter(Boolean).join('\n\n')}`));
  // The escapes are JSON's own, so the values stay the same.
  if (json) console.log(escapeControls(JSON.stringify(summaryOf(results))));
  const items = rankings.flatMap((ranking) =>
    ranking.standings.items.map((row) => ({ ...row, side: sideOf(ranking) })),
  );
  if (csv) await writeFile(csv, toCsv({ items })).catch(cannotWrite(csv));
}

/** The standings and the games. Those of the bots in the other seat are under the name of their side. */
export function summaryOf(results: Results): object {
  const [own, other] = rankingsOf(results);
  const opposing = other && { [contestOf(other.setup).sides[0]]: withVerdict(other) };
  return { ...withVerdict(own), ...opposing, games: results.games };
}

function rankingsOf(results: Results): [Ranking, ...Ranking[]] {
  const { setup, opposing: standings } = results;
  return standings
    ? [results, { setup: { ...setup, ...otherSeatOf(setup) }, standings }]
    : [results];
}

function rankingText(
  { setup, standings, verdict }: Ranking,
  side?: string,
): (string | undefined)[] {
  return [
    (side ? `As the ${side}:\n` : '') + standingsTable(setup, standings.items),
    verdict ? sequentialVerdictText(setup, standings, verdict) : fixedVerdictText(setup, standings),
    standings.caveat,
  ];
}

/** Adds the verdict on the best two bots, if there are two. */
function withVerdict({ setup: { seeds }, standings, verdict }: Ranking): object {
  const best = verdict ?? standings.comparisons[0];
  if (!best) return standings;
  const outcome = verdict?.outcome ?? ((best.low ?? 0) > 0 ? 'ahead' : 'undecided');
  const leader = standings.items.find(({ entryId }) => entryId === best.entryId);
  return {
    ...standings,
    verdict: { outcome, leader: outcome === 'ahead' ? leader?.name : undefined, seeds },
  };
}

/** Refuses a file that cannot be written, before any game is played. */
export async function checkWritable(file: string): Promise<void> {
  const isNew = !existsSync(file);
  await appendFile(file, '').catch(cannotWrite(file));
  if (isNew) await rm(file);
}

export const cannotWrite =
  (file: string) =>
  (error: unknown): never => {
    throw new OperatorError(`cannot write ${file}: ${messageOf(error)}`);
  };
