import { linkTo } from '../../app/routes.js';
import { saveFile } from '../../game/download.js';
import type { Tournament } from '../types.js';

export const inviteLink = (id: string, inviteCode: string): string =>
  linkTo({ page: 'tournament-invite', id, inviteCode });

/** The link is in double quotes, which every common shell takes, because it has a `#` and a `?`. */
export function botCommand(link: string, ...flags: string[]): string {
  return ['starmaze bot', `"${link}"`, ...flags, '-- COMMAND'].join(' ');
}

export const COMMAND_HINT = 'In place of COMMAND, put what starts the bot, such as python3 bot.py.';

/** Saves each unused link beside its name, for a mail merge. */
export async function downloadLinks({ id, name, entries }: Tournament): Promise<void> {
  const { stringify } = await import('csv-stringify/browser/esm/sync');
  const rows = entries.flatMap((entry) => {
    const link = entry.inviteCode && inviteLink(id, entry.inviteCode);
    return link ? [{ name: entry.name, link, command: botCommand(link) }] : [];
  });
  // These options keep names as text in a spreadsheet, as they do for the server's standings.
  const options = { header: true, bom: true, escape_formulas: true, quoted_match: ';' };
  saveFile(new Blob([stringify(rows, options)]), `${name} links`, 'csv');
}
