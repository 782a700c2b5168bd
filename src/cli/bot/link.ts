import { OperatorError } from '../../server/config/operator-error.js';
import { TokenStore } from '../connect/token-store.js';

export interface TournamentLink {
  /** The server's address, with the path under which a proxy serves it. */
  url: string;
  id: string;
  inviteCode?: string;
}

/** Reads the link that opens a tournament in a browser. */
export function parseLink(text: string): TournamentLink {
  const link = URL.canParse(text) ? new URL(text) : undefined;
  const [, id, query] = /^#\/tournaments\/([\w-]+)\/?(?:\?(.*))?$/.exec(link?.hash ?? '') ?? [];
  if (!link || !id || !/^https?:$/.test(link.protocol)) {
    throw new OperatorError('the link must look like http://HOST/#/tournaments/ID?inviteCode=CODE');
  }
  return {
    url: link.origin + link.pathname.replace(/\/+(index\.html)?$/, ''),
    id,
    inviteCode: new URLSearchParams(query).get('inviteCode') || undefined,
  };
}

/** The token itself is left out, since students paste this output where others read it. */
export const howToOpenPage = ({ url, id }: TournamentLink): string =>
  `To follow your games, open ${url}/#/tournaments/${id}?token=TOKEN
Your TOKEN is in ${new TokenStore([]).path}: the first word of the last line that has ${id}.`;
