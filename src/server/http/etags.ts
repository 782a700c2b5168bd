import type { Request } from 'express';

const listed = (header: string) => header.split(',').map((tag) => tag.trim());

/** The version tags in `If-Match`. A weak tag is left out, since it can never match there. */
export function expectedVersionOf({ headers }: Request): string[] | undefined {
  const header = headers['if-match'];
  if (header === undefined || header === '*') return undefined;
  return listed(header).flatMap((tag) => /^"(.*)"$/.exec(tag)?.[1] ?? []);
}

/** Replaces Express's `fresh`, which fails for `fetch`: its conditional requests say `no-cache`. */
export function isNotModified({ method, headers }: Request, etag: string): boolean {
  const header = headers['if-none-match'];
  if (header === undefined || (method !== 'GET' && method !== 'HEAD')) return false;
  return header === '*' || listed(header).some((tag) => tag === etag || tag === `W/${etag}`);
}
