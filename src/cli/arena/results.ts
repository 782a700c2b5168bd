import { access, constants, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { bodyOf, type Client, type Schemas } from '../../client/index.js';
import { messageOf, OperatorError } from '../../server/config/operator-error.js';
import { escapeControls } from '../../engine/escape-controls.js';
import { forfeitReports } from '../runner/forfeits.js';
import { standingsTable, verdict } from '../runner/standings-text.js';
import type { ArenaOptions } from './arena-options.js';

/** Prints the standings and what there is to say about them, and writes the CSV file. */
export async function printResults(
  api: Client,
  tournament: Schemas['Tournament'],
  { json, csv }: ArenaOptions,
  howToWatch: string,
): Promise<void> {
  const params = { path: { id: tournament.id } };
  const standings = await bodyOf(api.GET('/v1/tournaments/{id}/standings', { params }));
  const paragraphs = [
    standingsTable(tournament, standings.items),
    verdict(tournament, standings),
    standings.caveat && escapeControls(standings.caveat),
    ...(await forfeitReports(api, tournament.id)),
    howToWatch,
  ];
  (json ? console.error : console.log)(`\n${paragraphs.filter(Boolean).join('\n\n')}`);
  // The escapes are JSON's own, so the values stay the same.
  if (json) console.log(escapeControls(JSON.stringify(standings)));
  if (!csv) return;

  // It is read as bytes, because decoding would drop the byte-order mark that Excel needs.
  const request = { params, headers: { Accept: 'text/csv' }, parseAs: 'arrayBuffer' as const };
  const bytes = await bodyOf(api.GET('/v1/tournaments/{id}/standings', request));
  await writeFile(csv, Buffer.from(bytes)).catch(cannotWrite(csv));
}

/** Refuses a file that cannot be written, before any game is played. */
export function checkWritable(file: string): Promise<void> {
  return access(dirname(file), constants.W_OK).catch(cannotWrite(file));
}

const cannotWrite = (file: string) => (error: unknown) => {
  throw new OperatorError(`cannot write ${file}: ${messageOf(error)}`);
};
