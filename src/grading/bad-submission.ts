/** A fault in one student's submission. Its message is the reason for their 0. */
export class BadSubmission extends Error {}

const MAX_LISTED = 5;
const MAX_PATH_SHOWN = 200;

/** Lists some paths for a reason. */
export function listed(paths: string[]): string {
  const shown = paths.slice(0, MAX_LISTED).map((path) => path.slice(0, MAX_PATH_SHOWN));
  const more = paths.length - shown.length;
  return shown.join(', ') + (more > 0 ? ` and ${more} more` : '');
}
