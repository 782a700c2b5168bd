import Papa from 'papaparse';
import { linkTo } from '../../app/routes.js';
import { saveFile } from '../../game/download.js';
import type { Entry, Tournament } from '../types.js';

export const inviteLink = (id: string, inviteCode: string): string =>
  linkTo({ page: 'tournament-invite', id, inviteCode });

/** The link is in double quotes, which every common shell takes, because it has a `#` and a `?`. */
export function botCommand(link: string, ...flags: string[]): string {
  return ['starmaze bot', `"${link}"`, ...flags, '-- COMMAND'].join(' ');
}

export const COMMAND_HINT = 'In place of COMMAND, put what starts the bot, such as python3 bot.py.';

/**
 * Puts an apostrophe wherever a spreadsheet could begin a formula. One that splits cells at
 * semicolons ignores the quotes round a value in the middle of a line.
 */
const asText = (value = ''): string => value.replaceAll(/(^|;)(?=[\s"]*[=+\-@])/g, "$1'");

/** Saves each unused link beside its student, for a mail merge. */
export function downloadLinks({ id, name, entries }: Tournament): void {
  const rows = entries.filter(hasUsableLink).map((entry) => {
    const link = inviteLink(id, entry.inviteCode);
    const [name, studentId, email] = [entry.name, entry.studentId, entry.email].map(asText);
    return { name, link, command: botCommand(link), studentId, email };
  });
  // Excel reads a file as UTF-8 only if it has a byte-order mark.
  const csv = `\ufeff${Papa.unparse(rows, { quotes: (value: unknown) => String(value).includes(';') })}\r\n`;
  saveFile(new Blob([csv]), `${name} links`, 'csv');
}

export const hasUsableLink = (entry: Entry): entry is Entry & { inviteCode: string } =>
  entry.inviteCode !== undefined && !entry.isOver;
