import { stringify } from 'safe-stable-stringify';
import type { BotAnswer } from '../../contest/answer.js';

/** A bot's two answers to one line. It had none `then` if it gave up or failed. */
export interface Rerun {
  at: number;
  then?: object;
  now: BotAnswer;
}

/** Says where a bot's answers first differ from those in the game, and how the last of them compares. */
export function differencesText(reruns: Rerun[], unit: string): string {
  const differing = reruns.filter(({ then, now }) => playOf(then) !== playOf(now));
  const [first, last] = [differing[0], reruns.at(-1)];
  const range = `up to ${unit} ${last?.at ?? 0}`;
  if (!first) return `Every answer ${range} is the same as in the game.`;
  const verb = differing.length === 1 ? 'differs' : 'differ';
  return [
    `The first answer that differs is at ${unit} ${first.at}:`,
    ...compare(first),
    ...(last && last !== first ? [`At ${unit} ${last.at}:`, ...compare(last)] : []),
    `Of the ${reruns.length} answers ${range}, ${differing.length} ${verb}. Each line was of the game as it was played.`,
  ].join('\n');
}

const compare = ({ then, now: { debug, wantsEnd, ...now } }: Rerun): string[] => [
  `    in the game  ${then ? JSON.stringify(then) : 'none: it gave up or failed'}`,
  `    now          ${JSON.stringify(now)}`,
];

/** The same text for answers that play alike, whatever their order of fields, nulls and letter case. */
function playOf(answer: object = { resign: true }): string {
  const { debug, wantsEnd, note, resign, ...action } = answer as Record<string, unknown>;
  if (resign === true) return 'resign';
  return String(stringify(action, (_, value: unknown) => value ?? undefined)).toLowerCase();
}
