/**
 * Folds a text for a search that ignores case, in any script. The databases cannot be left to do
 * it, since they fold differently. Stored names are folded with it, so a change needs a migration.
 */
export function toSearchText(text: string): string {
  // Going through both cases makes ß match SS, and a final ς match σ.
  const upper = text.normalize('NFD').toLowerCase().toUpperCase();
  // Turkish İ decomposes into I and a dot above, and must match a plain i.
  return upper.replaceAll('I\u0307', 'I').normalize('NFC');
}
