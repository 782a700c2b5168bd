import { writeCsv } from '../../../../src/gradebook/write-csv.js';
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

/** Saves each unused link beside its student, for a mail merge. */
export function downloadLinks({ id, name, entries }: Tournament): void {
  const rows = entries.filter(hasUsableLink).map((entry) => {
    const link = inviteLink(id, entry.inviteCode);
    return { ...entry, link, command: botCommand(link) };
  });
  const csv = writeCsv(rows, ['name', 'link', 'command', 'studentId', 'email']);
  saveFile(new Blob([csv]), `${name} links`, 'csv');
}

export const hasUsableLink = (entry: Entry): entry is Entry & { inviteCode: string } =>
  entry.inviteCode !== undefined && !entry.isOver;
