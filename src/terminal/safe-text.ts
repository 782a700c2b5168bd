/** Text from a server or a file, less whatever a terminal would obey or be reordered by. */
export const safe = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\ufffd');
