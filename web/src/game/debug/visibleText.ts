/**
 * Turns the characters that could hide or reorder a bot's text into escapes, such as `\u202e`.
 * Line ends and tabs stay.
 */
export const visibleText = (text: string): string =>
  text.replace(
    /(?![\t\n]|\r\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
