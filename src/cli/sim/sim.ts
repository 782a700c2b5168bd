import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Simulator } from './simulator.js';

/** Responds to each line of standard input with one of standard output, until the input ends. */
export async function sim(): Promise<void> {
  const simulator = new Simulator();
  const lines = createInterface({ input: process.stdin, crlfDelay: Infinity });
  // The reader has gone, as after `| head`.
  process.stdout.on('error', () => process.exit());
  process.stdout.on('drain', () => lines.resume());
  lines.on('line', (line) => {
    const text = line.trim();
    if (text !== '' && !process.stdout.write(`${simulator.respondToLine(text)}\n`)) lines.pause();
  });
  await once(lines, 'close');
}
