const MAX_QUOTED = 40;
const INVISIBLE = /[\p{C}\p{Zl}\p{Zp}]/gu;

/** A user's text, cut short and with nothing in it that could steer a terminal or a log. */
export function quote(text: string): string {
  const characters = Array.from(text.slice(0, 2 * MAX_QUOTED + 1));
  const shown = characters.slice(0, MAX_QUOTED).join('').replaceAll('\t', ' ');
  const safe = shown.replace(INVISIBLE, (character) => `<${codePointName(character)}>`);
  return `"${safe}${characters.length > MAX_QUOTED ? '…' : ''}"`;
}

export function codePointName(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
