/** The characters that shortcuts are written in. */
const SHORTCUT = /^[a-z\d [\],.+=?-]$/i;

/** What the punctuation keys type on a US keyboard. */
const US_PUNCTUATION: Partial<Record<string, string>> = {
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
  Minus: '-',
  Equal: '=',
};

/**
 * The name by which a key press is bound, on any keyboard layout. A key that types no shortcut
 * character, such as a Hebrew letter, counts as the key in the same place on a US keyboard.
 * A combination with Ctrl, Alt or Meta belongs to the browser, and has no name.
 */
export function keyNameOf(event: KeyboardEvent): string | undefined {
  const { key, code, shiftKey, ctrlKey, altKey, metaKey } = event;
  // Many layouts type brackets with AltGr, which Windows reports as Ctrl+Alt, or with Option.
  if ((key === '[' || key === ']') && !metaKey && (altKey || !ctrlKey)) return key;
  if (ctrlKey || altKey || metaKey) return undefined;
  // AZERTY's top row types punctuation unless Shift is held.
  if (code.startsWith('Digit') && !shiftKey) return code.slice(-1);
  if (SHORTCUT.test(key)) return key.toLowerCase();
  if (code.startsWith('Key')) return code.slice(-1).toLowerCase();
  return US_PUNCTUATION[code] ?? key;
}
