import { bodyOf, type Schemas } from '../../client/index.js';
import type { Run } from '../runner/run.js';
import { scoreFormat } from '../runner/standings-text.js';
import type { Entered } from './invitation.js';

/** Begins the entry's next attempt, unless its present one still has games to play. */
export async function beginAttempt(entered: Entered, run: Run): Promise<Entered> {
  const { api, tournament } = entered;
  const call = api.POST('/v1/tournaments/{id}/attempts', {
    params: { path: { id: tournament.id } },
  });
  if ((await call).error?.code === 'attempt-unfinished') {
    run.status.say(`Attempt ${entered.entry.attempt} is not finished, so it goes on.`);
    return entered;
  }
  const entry = await bodyOf(call);
  run.status.say(
    `Attempt ${entry.attempt} of ${tournament.attempts} begins. It replaces the last.`,
  );
  return { ...entered, entry };
}

/** Says which attempt a standing is of, how the earlier ones went, and how to begin another. */
export function attemptsText(
  { tournament, entry }: Entered,
  { attempt, history = [], remaining }: Schemas['TournamentStanding'],
): string {
  if (attempt === undefined) return '';
  const earlier = history.map(({ score }) => scoreFormat(tournament.setup)(score));
  const mayGoAgain = remaining === 0 && entry.attempt < tournament.attempts && !entry.isOver;
  return [
    `The standing is that of attempt ${attempt} of ${tournament.attempts}.`,
    ...(earlier.length > 0 ? [`The earlier ones scored ${earlier.join(', ')}.`] : []),
    ...(mayGoAgain ? ['Add --again to begin the next, which will count in its place.'] : []),
  ].join(' ');
}
