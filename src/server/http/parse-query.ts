import { parse, type ParsedUrlQuery } from 'node:querystring';
import { pointerTo } from '../../engine/input/json-limits.js';
import { InvalidInput, quote } from '../../engine/refusal.js';

/** Express's own query parser, except that it refuses escapes that are not UTF-8. */
export function parseQuery(text: string | null): ParsedUrlQuery {
  if (!text) return {};
  const query = parse(text);
  // The parser turns such escapes into U+FFFD, which a client can also send on purpose.
  const name = Object.keys(query).find((key) => String(query[key]).includes('\ufffd'));
  if (name === undefined || /%EF%BF%BD/i.test(text)) return query;
  const detail = `${quote(name)} is not percent-encoded as UTF-8, in which é is %C3%A9`;
  throw new InvalidInput({ pointer: pointerTo([name]), detail });
}
