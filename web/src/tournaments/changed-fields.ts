/** The body of a PATCH: only the fields that were edited, so that another organiser's edits stay. */
export function changedFields<Values extends object>(before: Values, after: Values) {
  const changed = Object.entries(after).filter(
    ([key, value]) => value !== before[key as keyof Values],
  );
  return Object.fromEntries(changed) as Partial<Values>;
}
