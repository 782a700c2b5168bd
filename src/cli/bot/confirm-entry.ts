import { createInterface } from 'node:readline';
import type { Schemas } from '../../client/index.js';
import { OperatorError } from '../../server/config/operator-error.js';
import type { Run } from '../runner/run.js';

/** A student's link works once, so a teacher who only wants to try it is warned before it is used up. */
export async function confirmEntry(tournament: Schemas['Tournament'], run: Run): Promise<void> {
  const { entries, invitedEntryId, yourEntryId, isOrganiser } = tournament;
  const invited = entries.find(({ id }) => id === invitedEntryId && id !== yourEntryId);
  if (!invited) return;
  const warning = `This link is for ${invited.name}. It works once, and its games will count as theirs.`;
  if (process.stdin.isTTY) {
    run.status.say(`${warning}\nAre you ${invited.name}? Type y or n, and press Enter.`);
    if (!/^\s*y/i.test(await readLine(run.signals.stop))) throw new OperatorError(UNUSED);
  } else if (isOrganiser) {
    run.status.say(`${warning}\nYou organise this tournament. To take the entry, add --yes.`);
    throw new OperatorError(UNUSED);
  }
}

const UNUSED = 'nothing was played, and the link is still unused';

async function readLine(signal: AbortSignal): Promise<string> {
  const lines = createInterface({ input: process.stdin, terminal: false, signal });
  const first = await lines[Symbol.asyncIterator]().next();
  lines.close();
  signal.throwIfAborted();
  return first.done ? '' : first.value;
}
