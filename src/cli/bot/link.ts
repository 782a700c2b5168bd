import { OperatorError } from '../../server/config/operator-error.js';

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
