import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf } from '../../server/config/operator-error.js';
import { isSameSecret, newSecret } from '../../server/runtime/ids.js';

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy':
    "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

export type LinkResponse =
  { location: string } | { html: string } | { status: number; text: string };

/** Responds to a request that has the right key. */
export type Handler = (query: URLSearchParams) => LinkResponse | Promise<LinkResponse>;

export interface Links {
  /** It works for as long as this program runs. */
  lasting: string;
  /** It works once, since other users of the machine can read the arguments of a browser's process. */
  single: string;
}

/**
 * Serves links on a free loopback port. They stand in for an address with a player's token, which
 * would stay valid long after it was printed.
 * @param query what the lasting link has beside its key
 */
export async function serveLinks(handle: Handler, query: Record<string, string>): Promise<Links> {
  const [key, singleKey] = [newSecret('smr'), newSecret('smr')];
  const start = `/?${new URLSearchParams({ key, ...query }).toString()}`;
  let isUsed = false;

  async function respondTo(url: string): Promise<LinkResponse> {
    const given = new URLSearchParams(url.split('?')[1]);
    const givenKey = given.get('key') ?? '';
    if (isSameSecret(givenKey, key)) return handle(given);
    if (isUsed || !isSameSecret(givenKey, singleKey)) {
      return { status: 403, text: 'Open the link that "starmaze replay" printed.' };
    }
    isUsed = true;
    return { location: start };
  }

  const server = createServer(({ url = '' }, outgoing) => {
    void respondTo(url)
      .catch((error: unknown) => ({ status: 500, text: messageOf(error) }))
      .then((response) => send(outgoing, response));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { lasting: origin + start, single: `${origin}/?key=${singleKey}` };
}

function send(outgoing: ServerResponse, response: LinkResponse): void {
  const write = (status: number, type: string, body: string) =>
    outgoing.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` }).end(body);
  if ('location' in response)
    outgoing.writeHead(302, { ...HEADERS, Location: response.location }).end();
  else if ('html' in response) write(200, 'text/html', response.html);
  else write(response.status, 'text/plain', response.text);
}
