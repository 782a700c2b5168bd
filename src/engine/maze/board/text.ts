import { TextDecoder } from '@exodus/bytes/encoding-lite.js';

const [LF, CR, SPACE] = [0x0a, 0x0d, 0x20];
const NOT_PLAIN = /[\r\u00a0-\uffff]/;
const QUOTED_PART = /^.{0,40}/su;
const INVISIBLE = /[\p{C}\p{Zl}\p{Zp}]/gu;

/** Quotes a user's text for a message: shortened, and with control characters spelled out. */
export function quote(text: string): string {
  const shown = QUOTED_PART.exec(text)![0];
  const safe = shown.replace(INVISIBLE, (c) => (c === '\t' ? ' ' : `<${codePointName(c)}>`));
  return `"${safe}${shown.length < text.length ? '…' : ''}"`;
}

export function codePointName(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** The length in code points, so that an emoji is one cell. */
export function characterCount(text: string): number {
  if (!/[\ud800-\udbff]/.test(text)) return text.length;
  let count = 0;
  for (let i = 0; i < text.length; i += text.codePointAt(i)! > 0xffff ? 2 : 1) count++;
  return count;
}

/**
 * Turns every kind of line break into LF and every kind of space into a plain one, and drops
 * invisible marks. It is a loop because `replace` is ten times slower when every character matches.
 */
export function normaliseWhitespace(text: string): string {
  if (!NOT_PLAIN.test(text)) return text;
  const units = new Uint16Array(text.length);
  let length = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit === CR) {
      // CR CR LF is what CRLF becomes when it is converted twice.
      const next = text.charCodeAt(i + 1);
      if (next !== LF && (next !== CR || text.charCodeAt(i + 2) !== LF)) units[length++] = LF;
    } else if (unit < 0xa0) units[length++] = unit;
    else if (unit === 0x2028 || unit === 0x2029) units[length++] = LF;
    else if (!isMark(unit)) units[length++] = isSpace(unit) ? SPACE : unit;
  }
  return new TextDecoder('utf-16le').decode(units.subarray(0, length));
}

/** True for a byte-order mark (joined files have them inside) or an emoji's variation selector. */
function isMark(unit: number): boolean {
  return unit === 0xfeff || unit === 0xfe0e || unit === 0xfe0f;
}

function isSpace(unit: number): boolean {
  return unit === 0xa0 || (unit >= 0x2000 && unit <= 0x200a) || unit === 0x202f || unit === 0x3000;
}
