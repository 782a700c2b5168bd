import { isIP } from 'node:net';

/** Reads a setting's text. It throws an error that completes "PORT must be …". */
export type Parser<T> = (text: string) => T;

export type DatabaseAddress =
  { driver: 'sqlite'; path: string } | { driver: 'postgres'; url: string };

export const anyText: Parser<string> = (text) => text;

export const wholeNumber =
  (min: number, max: number): Parser<number> =>
  (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new Error(`a whole number from ${min} to ${max}`);
  };

export const oneOf =
  (choices: readonly string[]): Parser<string> =>
  (text) => {
    if (choices.includes(text)) return text;
    throw new Error(`one of ${choices.join(', ')}`);
  };

export const host: Parser<string> = (text) => {
  if (isIP(text) || /^[\w.-]+$/.test(text)) return text;
  throw new Error('an IP address or a host name');
};

export const databaseAddress: Parser<DatabaseAddress> = (text) => {
  if (/^postgres(ql)?:\/\//.test(text)) return { driver: 'postgres', url: postgresUrl(text) };
  const path = /^sqlite:(?:\/\/)?(.+)$/.exec(text)?.[1];
  if (path && path !== ':memory:') return { driver: 'sqlite', path };
  throw new Error('sqlite:PATH, with the path of a file, or postgres://…');
};

/** The driver says only "URI malformed" or "Invalid URL" of a password that is not percent-encoded. */
function postgresUrl(text: string): string {
  try {
    // The URL of a Unix socket has no host.
    const { username, password } = new URL(text.replace('@/', '@localhost/'));
    decodeURIComponent(`${username}:${password}`);
    return text;
  } catch {
    throw new Error('a valid URL; in a password, write % as %25, / as %2F, ? as %3F and # as %23');
  }
}

/** In the list, `localhost` stands for every origin on the browser's own machine. */
export const origins: Parser<'*' | string[]> = (text) => {
  if (text === '*') return text;
  return items(text).map((item) => {
    if (item === 'localhost') return item;
    const origin = URL.canParse(item) && new URL(item).origin;
    if (origin === item || `${String(origin)}/` === item) return String(origin);
    throw new Error('* or a list of origins, such as localhost,https://a.example');
  });
};

/** What Express takes as `trust proxy`: a number of hops, or the proxies' addresses. */
export const proxies: Parser<number | string[]> = (text) => {
  if (/^\d+$/.test(text)) return Number(text);
  if (items(text).every(isAddressRange)) return items(text);
  throw new Error('a number of proxies, or a list of their addresses, such as loopback,10.0.0.0/8');
};

function isAddressRange(text: string): boolean {
  if (['loopback', 'linklocal', 'uniquelocal'].includes(text)) return true;
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  const family = isIP(address);
  return family !== 0 && Number(bits) >= 1 && Number(bits) <= (family === 4 ? 32 : 128);
}

const items = (text: string) => text.split(',').map((item) => item.trim());
