import { isJavaNotice, printable } from './bot-log.js';
import { killProgram, onEnd, type Program, startProgram } from './program.js';
import { Stopwatch, TICK_MS } from './stopwatch.js';

/** A compiler's first errors are the ones that matter, so the start of the output is kept. */
const KEPT_CHARACTERS = 1500;

/**
 * Runs a program that needs no input, such as a compiler.
 * @returns why it failed, if it did: words that complete "The program …", and then its first output
 */
export async function runToExit(
  program: Program,
  seconds: number,
  stop?: AbortSignal,
): Promise<string | undefined> {
  stop?.throwIfAborted();
  let failure: string | undefined;
  let output = '';
  const fail = (reason: string) => {
    failure ??= reason;
    killProgram(child);
  };
  const child = startProgram(program, fail);
  const ended = onEnd(child, (reason) => {
    if (child.exitCode !== 0) failure ??= reason;
  });
  child.stdin.end();
  for (const pipe of [child.stdout, child.stderr]) {
    pipe.setEncoding('utf8').on('data', (text: string) => {
      output += text.slice(0, KEPT_CHARACTERS - output.length);
    });
  }
  const stopwatch = new Stopwatch();
  const ticker = setInterval(() => {
    if (stop?.aborted || stopwatch.read() > 1000 * seconds) fail(`took more than ${seconds} s`);
  }, TICK_MS);
  await ended;
  clearInterval(ticker);
  stop?.throwIfAborted();
  const lines = output
    .split(/\r?\n/)
    .filter((line) => !isJavaNotice(line))
    .map(printable);
  return failure && [`${failure}.`, ...lines].join('\n').trimEnd();
}
