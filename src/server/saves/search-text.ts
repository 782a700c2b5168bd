/** People type these scripts without their marks. In Hindi or Japanese a mark changes the word. */
const OPTIONAL_MARKS = /([\p{sc=Latin}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Arabic}])\p{Mn}+/gu;

/** Letters that people type as plainer ones, and that `OPTIONAL_MARKS` does not cover. */
const PLAIN_LETTERS: Partial<Record<string, string>> = {
  Ł: 'L',
  Ø: 'O',
  Đ: 'D',
  Æ: 'AE',
  Œ: 'OE',
  Ё: 'Е',
};

/**
 * Folds a text for a search that ignores case and accents. The databases cannot be left to do it,
 * since they fold differently. Stored names are folded with it, so a change needs a migration.
 */
export function toSearchText(text: string): string {
  // Going through both cases makes ß match SS, and a final ς match σ.
  const upper = text.normalize('NFD').toLowerCase().toUpperCase();
  const unmarked = upper.replace(OPTIONAL_MARKS, '$1').normalize('NFC');
  return Array.from(unmarked, (letter) => PLAIN_LETTERS[letter] ?? letter).join('');
}
