/**
 * Makes text safe to print in a terminal. Control characters, line separators and the marks that
 * reverse the direction of text become visible escapes, such as `\u001b`.
 */
export const escapeControls = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
